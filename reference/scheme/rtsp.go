package scheme

// RTSP is what a client takes from an rtsp, rtspu or rtsps URI.
type RTSP struct {
	Endpoint
	Transport Transport // TCP for rtsp, UDP for rtspu, TLS for rtsps
	Path      string    // as written, without the query; may be empty
}

// ParseRTSP parses an rtsp, rtspu or rtsps URI. It takes what either version of RTSP does:
// userinfo and IP literals from 2.0 (RFC 7826 §20.2.1), and from 1.0 (RFC 2326 §3.2) the UDP of
// rtspu and any number of ";" in a segment.
//
// https://www.rfc-editor.org/rfc/rfc7826#section-4.2
func ParseRTSP(text string) (RTSP, error) {
	u, server, err := parseServer(text, "rtsp", "rtspu", "rtsps")
	if err != nil {
		return RTSP{}, err
	}
	return RTSP{server, u.scheme.Transport, u.Path()}, nil
}
