package main

import (
	"fmt"
	"strings"
)

// A shape is input that repeats one unit, chosen to expose a cost that grows faster than its size.
type shape struct{ name, job, start, unit, end string }

var shapes = []shape{
	{"`a/../`", "url.parse", "http://h/", "a/../", ""},
	{"`../`", "url.parse", "http://h/", "../", ""},
	{"`@`", "url.parse", "http://", "@", "h/"},
	{"`%`", "url.parse", "http://h/", "%", ""},
	{"`%41` in a host", "url.parse", "http://", "%41", "/"},
	{"tabs", "url.parse", "http://h/", "a\t", "a"},
	{"ASCII labels", "url.parse", "http://", "A.", "com/"},
	{"non-ASCII labels", "url.parse", "http://", "é.", "com/"},
	{"combining marks in a label", "url.parse", "http://a", "\u0301\u0316", "/"},
	{"labels of 4,000 combining marks", "url.parse", "http://", "a" + strings.Repeat("\u0301\u0316", 2000) + ".", "com/"},
	{"one non-ASCII label", "url.parse", "http://", string(han), "/"},
	{"labels of 4,000 distinct characters", "url.parse", "http://", string(han[:4000]) + ".", "com/"},
	{"form pairs", "form.parse", "", "a=%41&", ""},
	{"`a/../`", "uri.normalize", "s:/", "a/../", ""},
	{"`%41`", "uri.normalize", "s:/", "%41", ""},
	{"`@`", "uri.parse", "s://", "@", ""},
	{"`%`", "unescape", "", "%", ""},
	{"`%`", "encodeURIComponent", "", "%", ""},
	{"`%C3%A9`", "decodeURIComponent", "", "%C3%A9", ""},
}

func (b *bench) hostile() (table, error) {
	t := table{title: "Hostile input", columns: []string{"Repeated", "Work", "100 KB, ns a byte", "1 MB", "10 MB"}}
	sizes := []int{100_000, 1_000_000, 10_000_000}
	if b.quick {
		sizes, t.columns = sizes[:2], t.columns[:4]
	}
	for _, s := range shapes {
		if !b.wants(t.title, s.name, s.job) {
			continue
		}
		row := []string{s.name, s.job}
		for _, size := range sizes {
			cost, err := b.costPerByte(s.job, s.start+strings.Repeat(s.unit, size/len(s.unit))+s.end)
			if err != nil {
				return t, fmt.Errorf("%s: %w", s.name, err)
			}
			row = append(row, cost)
		}
		t.rows = append(t.rows, row)
	}
	return t, nil
}

func (b *bench) costPerByte(job, text string) (string, error) {
	sides, err := b.sidesOf(ours)
	if err != nil {
		return "", err
	}
	runners, err := b.startAll(sides, job, []item{{text}})
	defer stopAll(runners)
	if err != nil {
		return "", err
	}
	if err := timeAll(runners, b.repeats(2), b.passLength); err != nil {
		return "", err
	}
	cost := fmt.Sprintf("%.2f", runners[0].total.nanoseconds()/float64(len(text)))
	if runners[0].results[0] == "" {
		cost += ", refused"
	}
	return cost, nil
}
