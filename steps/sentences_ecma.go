package steps

var jsSentences = []sentence{}
