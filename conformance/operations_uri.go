package conformance

var uriOperations = []Operation{}
