package report

import "slices"

// A block is a section with how much of it is shown: its first groups are listed, and the
// first of those are detailed.
type block struct {
	Section
	full             func(Group) []string
	listed, detailed int
}

// fit shares lines among the blocks in turns, so that many faults of one kind cannot hide
// those of another. What is no fault gets only the lines that the faults leave.
func fit(blocks []*block, room int) (abridged bool) {
	room -= len(blocks)
	spend := func(lines int) bool {
		if lines > room {
			return false
		}
		room -= lines
		return true
	}
	faults := slices.IndexFunc(blocks, func(b *block) bool { return b.Standing != Fault })
	if faults < 0 {
		faults = len(blocks)
	}
	for _, tier := range [][]*block{blocks[:faults], blocks[faults:]} {
		for _, b := range tier {
			b.listOne(spend)
		}
		for _, b := range tier {
			b.detailOne(spend)
		}
		inTurns(tier, spend, (*block).listOne)
		inTurns(tier, spend, (*block).detailOne)
	}
	return slices.ContainsFunc(blocks, func(b *block) bool { return b.detailed < len(b.Groups) })
}

type spender func(lines int) bool

func inTurns(blocks []*block, spend spender, grow func(*block, spender) bool) {
	for grew := true; grew; {
		grew = false
		for _, b := range blocks {
			grew = grow(b, spend) || grew
		}
	}
}

func (b *block) listOne(spend spender) bool {
	lines := 1
	if b.listed == 0 {
		lines++ // The blank line after the block.
	}
	if b.listed == len(b.Groups) || !spend(lines) {
		return false
	}
	b.listed++
	return true
}

func (b *block) detailOne(spend spender) bool {
	if b.detailed == b.listed || !spend(len(b.full(b.Groups[b.detailed]))-1) {
		return false
	}
	b.detailed++
	return true
}
