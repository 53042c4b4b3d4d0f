package scheme_test

import "testing"

func fuzz(f *testing.F, check func(failer, string), seeds ...string) {
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		checkErrors(t, text)
		check(t, text)
	})
}

func FuzzNormalize(f *testing.F) {
	fuzz(f, checkNormalize, "HTTP://u@H:080/a/../%7e?q#f", "file://localhost/a/..//b#f", "file:/a", "rtsp://[::1]:554",
		"mailto:A@%42%c3%a9.C,%22d%22@%5BE%5D", "URN:Ex:%2c/..?+r?=q", "sip:u;x@h:5070;transport=tls?a=b")
}

func FuzzTargets(f *testing.F) { fuzz(f, checkTargets, "http://u@h:1/a?b#c", "wss://[::1]?q") }

func FuzzFTP(f *testing.F) { fuzz(f, checkFTP, "ftp://u:p%40@h:21/a//%2Fb/c?d;type=A#f") }

func FuzzMailto(f *testing.F) {
	fuzz(f, checkMailto, "mailto:a.b@c,%22d%5C%20,%22@%5B1%5D?subject=%C3%A9&=#f")
}

func FuzzURN(f *testing.F) { fuzz(f, checkURN, "urn:ex-1:a/b:%2c?+r?x?=q?+#f") }
