package conformance

var jsOperations = []Operation{}
