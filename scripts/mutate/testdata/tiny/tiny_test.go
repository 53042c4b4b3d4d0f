package tiny

import "testing"

func TestLong(t *testing.T) {
	if got := Shout("0123456789"); got != "long" {
		t.Errorf("got %q", got)
	}
}
