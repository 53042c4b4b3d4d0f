package steps

var schemeSentences = []sentence{}
