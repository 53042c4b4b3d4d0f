package terminal

import (
	"io"
	"time"

	"github.com/schollz/progressbar/v3"
)

// A Progress is a bar that shows on a terminal only, and leaves no trace. A nil one does nothing.
type Progress struct{ bar *progressbar.ProgressBar }

// NewProgress starts a bar that counts up to total, or a spinner if total is -1.
// It returns nil unless w is a terminal.
func NewProgress(w io.Writer, label string, total int) *Progress {
	if _, isTerminal := terminalWidth(w); !isTerminal {
		return nil
	}
	return &Progress{progressbar.NewOptions(total,
		progressbar.OptionSetWriter(w),
		progressbar.OptionSetDescription(Clip(Escape(label), minColumns/3)),
		progressbar.OptionSetWidth(minColumns/4),
		progressbar.OptionShowCount(),
		progressbar.OptionSetPredictTime(false),
		progressbar.OptionSetRenderBlankState(true),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionClearOnFinish(),
	)}
}

// Add counts more work as done.
func (p *Progress) Add(n int) {
	if p != nil {
		_ = p.bar.Add(n) // A bar that cannot be drawn is no reason to stop.
	}
}

// Close erases the bar.
func (p *Progress) Close() {
	if p != nil {
		_ = p.bar.Finish()
	}
}
