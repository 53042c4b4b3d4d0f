package conformance

var schemeOperations = []Operation{}
