package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/urlspec/urlspec/internal/ucd"
)

// A record is what package idna knows about a code point. Each string is empty, or names
// constants of that package.
type record struct {
	status, ascii, mark, bidi, joining, joiner, quickCheck, decomposes string
	combiningClass                                                     int
}

type database struct {
	version        string
	records        []record
	mappings       map[rune]string
	decompositions map[rune][]rune
	excluded       map[rune]bool
}

var (
	statusNames = map[string]string{
		"valid": "", "deviation": "deviation", "mapped": "mapped", "ignored": "mapped", "disallowed": "disallowed",
	}
	bidiNames = map[string]string{
		"L": "bidiL", "R": "bidiR", "AL": "bidiR", "AN": "bidiAN", "EN": "bidiEN", "NSM": "bidiNSM",
		"ES": "bidiNeutral", "CS": "bidiNeutral", "ET": "bidiNeutral", "ON": "bidiNeutral", "BN": "bidiNeutral",
	}
	joiningNames = map[string]string{
		"L": "joinsNext", "R": "joinsPrevious", "D": "joinsNext | joinsPrevious", "T": "transparent",
	}
	quickCheckNames = map[string]string{"N": "neverNFC", "M": "combinesBackward"}

	versionLine = regexp.MustCompile(`(?m)^# Version: (\S+)`)
)

const mappingFile = "IdnaMappingTable.txt"

func load(folder string) (*database, error) {
	db := &database{
		records:        make([]record, unicode.MaxRune+1),
		mappings:       map[rune]string{},
		decompositions: map[rune][]rune{},
		excluded:       map[rune]bool{},
	}
	for _, file := range []struct {
		name   string
		fields int
		read   func(r rune, fields []string) error
	}{
		{mappingFile, 2, db.readMapping},
		{"UnicodeData.txt", 6, db.readCharacter},
		{"DerivedBidiClass.txt", 2, db.readBidiClass},
		{"DerivedJoiningType.txt", 2, db.readJoiningType},
		{"DerivedNormalizationProps.txt", 2, db.readNormalization},
	} {
		if err := eachCodePoint(filepath.Join(folder, file.name), file.fields, file.read); err != nil {
			return nil, err
		}
	}
	db.records['\u200C'].joiner = "joiner"
	db.records['\u200D'].joiner = "joiner"
	return db, db.readVersion(filepath.Join(folder, mappingFile))
}

func eachCodePoint(path string, least int, read func(rune, []string) error) error {
	return ucd.Each(path, func(fields []string) error {
		if len(fields) < least {
			return fmt.Errorf("%d fields, want at least %d", len(fields), least)
		}
		first, last, err := ucd.Range(fields[0])
		for r := first; r <= last && err == nil; r++ {
			err = read(r, fields)
		}
		return err
	})
}

func (db *database) readVersion(path string) error {
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	match := versionLine.FindSubmatch(text)
	if match == nil {
		return fmt.Errorf("%s names no Unicode version", path)
	}
	db.version = string(match[1])
	return nil
}

func (db *database) readMapping(r rune, fields []string) error {
	status, known := statusNames[fields[1]]
	if !known {
		return fmt.Errorf("unknown status %q", fields[1])
	}
	db.records[r].status = status
	db.records[r].ascii = asciiName(r)
	if len(fields) == 2 || fields[2] == "" {
		return nil
	}
	mapping, err := ucd.CodePoints(fields[2])
	if slices.Contains(mapping, '.') {
		// Package idna ends a label while it maps, at one code point of the input.
		if len(mapping) > 1 {
			return errors.New("a mapping holds a full stop among other code points")
		}
		db.records[r].status = "mapped | separator"
	}
	db.mappings[r] = string(mapping)
	return err
}

func asciiName(r rune) string {
	switch {
	case r > unicode.MaxASCII:
		return "nonASCII"
	case r == '.':
		return "separator"
	case r == '-' || unicode.IsLower(r) || unicode.IsDigit(r):
		return ""
	}
	return "nonLDH"
}

// readCharacter ignores the file's First/Last ranges, none of which has marks or listed decompositions.
func (db *database) readCharacter(r rune, fields []string) (err error) {
	category, combiningClass, decomposition := fields[2], fields[3], fields[5]
	if strings.HasPrefix(category, "M") {
		db.records[r].mark = "mark"
	}
	if decomposition != "" && !strings.HasPrefix(decomposition, "<") {
		db.records[r].decomposes = "decomposes"
		if db.decompositions[r], err = ucd.CodePoints(decomposition); err != nil {
			return err
		}
	}
	db.records[r].combiningClass, err = strconv.Atoi(combiningClass)
	return err
}

// readBidiClass ignores the file's @missing lines: they are about unassigned code points,
// which are disallowed whatever their class.
func (db *database) readBidiClass(r rune, fields []string) error {
	name, allowed := bidiNames[fields[1]]
	if !allowed {
		name = "bidiOther"
	}
	db.records[r].bidi = name
	return nil
}

func (db *database) readJoiningType(r rune, fields []string) error {
	db.records[r].joining = joiningNames[fields[1]]
	return nil
}

func (db *database) readNormalization(r rune, fields []string) error {
	switch fields[1] {
	case "Full_Composition_Exclusion":
		db.excluded[r] = true
	case "NFC_QC":
		db.records[r].quickCheck = quickCheckNames[fields[len(fields)-1]]
	}
	return nil
}
