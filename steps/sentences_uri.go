package steps

var uriSentences = []sentence{}
