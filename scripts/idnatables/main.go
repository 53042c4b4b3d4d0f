// Command idnatables writes the Unicode tables of package idna.
//
// Usage:
//
//	go run ./scripts/idnatables UNICODE_FOLDER reference/idna/tables.go
//
// The folder holds IdnaMappingTable.txt, UnicodeData.txt, DerivedBidiClass.txt,
// DerivedJoiningType.txt and DerivedNormalizationProps.txt of one Unicode version.
package main

import (
	"bytes"
	"fmt"
	"os"

	"github.com/natefinch/atomic"
)

func main() {
	if len(os.Args) != 3 {
		fmt.Fprintln(os.Stderr, "usage: idnatables UNICODE_FOLDER OUTPUT_FILE")
		os.Exit(2)
	}
	source, err := generate(os.Args[1])
	if err == nil {
		err = atomic.WriteFile(os.Args[2], bytes.NewReader(source))
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "idnatables:", err)
		os.Exit(1)
	}
}

func generate(folder string) ([]byte, error) {
	db, err := load(folder)
	if err != nil {
		return nil, err
	}
	return db.source()
}
