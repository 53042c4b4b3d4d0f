package main

import (
	"fmt"
	"slices"
)

// A contest is one job on one list, against one peer.
type contest struct {
	name, job string
	list      workload
	peer      string
	target    float64 // the wanted ratio of the peer's time to ours; 0 if there is none
	// mayDiffer is the share of items on which a peer that follows other rules may give another
	// result. Those items are left out on both sides.
	mayDiffer float64
}

// mayRefuse is the share of a list that may be invalid. More would time errors in place of work.
const mayRefuse = 0.01

func (b *bench) contests(title string, contests []contest) (table, error) {
	t := table{title: title, columns: []string{"Work", "Peer", "Items", "Ours, ns", "Peer, ns", "Ratio", "Target", "Allocations, ours / peer"}}
	if b.purego {
		t.columns = append(t.columns, "Ratio, purego")
	}
	for _, c := range contests {
		if !b.wants(title, c.name, c.peer) {
			continue
		}
		row, err := b.hold(c)
		if err != nil {
			return t, fmt.Errorf("%s against %s: %w", c.name, c.peer, err)
		}
		t.rows = append(t.rows, row)
	}
	return t, nil
}

func (b *bench) hold(c contest) ([]string, error) {
	names := []string{ours, c.peer}
	if b.purego {
		names = []string{ours, portable, c.peer}
	}
	var sides []side
	for _, name := range names {
		more, err := b.sidesOf(name)
		if err != nil {
			return nil, err
		}
		sides = append(sides, more...)
	}
	items, err := c.list(b.source(c.name))
	if err != nil {
		return nil, err
	}
	runners, err := b.startChecked(c, sides, items)
	defer stopAll(runners)
	if err != nil {
		return nil, err
	}
	if err := timeAll(runners, b.passes, b.passLength); err != nil {
		return nil, err
	}
	return b.contestRow(c, runners, len(items)), nil
}

// startChecked starts the sides on the items for which they all give one result.
func (b *bench) startChecked(c contest, sides []side, items []item) ([]*runner, error) {
	runners, err := b.startAll(sides, c.job, items)
	if err != nil {
		return runners, err
	}
	agreed, err := agreedItems(items, runners, c.mayDiffer)
	if err != nil || len(agreed) == len(items) {
		return runners, err
	}
	stopAll(runners)
	c.mayDiffer = 0
	return b.startChecked(c, sides, agreed)
}

// agreedItems compares the results of each runner with those of the first.
func agreedItems(items []item, runners []*runner, mayDiffer float64) ([]item, error) {
	var agreed []item
	var example string
	refused := 0
	for i, want := range runners[0].results {
		other := slices.IndexFunc(runners, func(r *runner) bool { return r.results[i] != want })
		if other >= 0 {
			example = fmt.Sprintf("for %.300q, %s gives %.300q and %s gives %.300q",
				items[i], runners[0].name, want, runners[other].name, runners[other].results[i])
			continue
		}
		if agreed = append(agreed, items[i]); want == "" {
			refused++
		}
	}
	count := float64(len(items))
	if differing := len(items) - len(agreed); float64(differing) > mayDiffer*count {
		return nil, fmt.Errorf("%d of %d results differ: %s", differing, len(items), example)
	}
	if float64(refused) > mayRefuse*count {
		return nil, fmt.Errorf("%d of %d items are refused", refused, len(items))
	}
	return agreed, nil
}

func (b *bench) contestRow(c contest, runners []*runner, listed int) []string {
	us, peers := runners[0], runners[1:]
	if b.purego {
		peers = peers[1:]
	}
	peer := peers[0]
	for _, r := range peers {
		if r.total.nanoseconds() < peer.total.nanoseconds() {
			peer = r
		}
	}
	items := fmt.Sprint(len(us.results))
	if len(us.results) < listed {
		items += fmt.Sprint(" of ", listed)
	}
	ratio := func(r *runner) float64 { return peer.total.nanoseconds() / r.total.nanoseconds() }
	row := []string{
		c.name, peer.name, items,
		fmt.Sprintf("%.0f", us.total.nanoseconds()), fmt.Sprintf("%.0f", peer.total.nanoseconds()),
		fmt.Sprintf("%.2f", ratio(us)), verdict(ratio(us), c.target),
		allocationsPerItem(us.total) + " / " + allocationsPerItem(peer.total),
	}
	if b.purego {
		row = append(row, fmt.Sprintf("%.2f", ratio(runners[1])))
	}
	return row
}

func verdict(ratio, target float64) string {
	switch {
	case target == 0:
		return "none"
	case ratio < target:
		return fmt.Sprintf("**%g, missed**", target)
	}
	return fmt.Sprintf("%g, met", target)
}

func allocationsPerItem(t tally) string {
	if t.allocations < 0 {
		return "?"
	}
	return fmt.Sprintf("%.2f", float64(t.allocations)/float64(t.items))
}
