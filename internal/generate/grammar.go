package generate

// grammar gives each rule's alternatives, separated by spaces and all equally likely, so one
// that is repeated is more likely. {name} is a rule, and ?, * or + repeats it a few times.
// ∅ is the empty string and ␣ a space.
//
// Most URLs are odd in one or two components only, since a rejection for one would hide the rest.
var grammar = map[string]string{
	// Characters.
	"word":      "a a b c x A Z z f F g G 0 1 9 ab a1 example",
	"delimiter": `/ / \ ? # @ : ; & = . % [ ] | + , ␣`,
	"mark":      "! \" $ ' ( ) * - < > ^ _ ` { } ~",
	"blank":     "␣ ␣ \t \n \r \x00 \x01 \x0B \x0C \x1F \x7F \u00A0 \u3000 \uFEFF \u2028",
	"unicode": "é é ß 中 😀 € ¥ \u0080 \u009F \u00FF \u0100 \u07FF \u0800 \uD7FF \uE000 \uFDD0 \uFFFD \uFFFE \uFFFF " +
		"\U00010000 \U0001FFFE \U000E0001 \U000F0000 \U0010FFFF \u200E \u202E {idnChar} {codePoint} {codePoint} {surrogate}",
	"escape": "{triplet} {triplet} {triplet} {encoded} {encoded} %2e %2E %2F %5C %25 %20 %00 %0A %40 %3A %41 %7E %7c %2B %26 %3D %23",
	"badEscape": "% % %2 %g0 %0G %% %%32%65 %u0041 %+1 %-1 %␣1 %80 %FF %C3 %C3%28 %C0%80 %C1%BF %E0%80%80 %E0%9F%BF %E2%82 " +
		"%ED%A0%80 %ED%BF%BF %ED%A0%BD%ED%B8%80 %F0%8F%BF%BF %F0%9F%98 %F4%90%80%80 %F5%80%80%80 %F8%88%80%80%80 %EF%BB%BF %C3é",
	"piece": "{word} {word} {word} {word} {delimiter} {delimiter} {mark} {ascii} {ascii} {blank} {unicode} {unicode} {escape} {escape} {badEscape}",
	"text":  "{piece} {piece} {piece*} {piece+} {piece+} {piece+} {word}{piece}{word} {word}{piece}{word} {piece?}{block}{piece+}",

	// Hosts.
	"idnChar": "{idnLetter} {idnLetter} {idnMapped} {idnMapped} {idnDelimiter} {idnIgnored} {idnMark} {idnRTL} {idnRTL} {idnJoining} {codePoint}",
	"idnLetter": "é ü ß ς σ ı я 中 あ 가 각 \u1100 \u1161 \u11A8 क ก ☃ 😀 ≠ ≮ · ・ \U00020000 \U00031350 " +
		"\u1100\u1161 가\u11A8 e\u0301 =\u0338 \u0B47\u0B3E",
	"idnMapped":    "É Σ İ ẞ \u212A \u212B Ａ ａ ｘｎ－－ ０ １ ９ ｘ ² ① ﬁ ǅ ㎒ Ⅷ ™ ℵ Ⴀ Ӏ ｶﾞ \u0340 \uF900 \U0001D400 \U0002F868 \uFDFA",
	"idnDelimiter": "。 ． ｡ ／ ＼ ： ＠ ？ ＃ ％ ［ ］ ＜ ｜ ＾ － ＿ ℀ ⒈ … ⩴ ¨ \u00A0 \u3000",
	"idnIgnored":   "\u00AD \u00AD \u200B \u2060 \u2064 \uFE0F \uFEFF \u034F \u180E \u3164 \u206A \U000E0100",
	"idnMark":      "\u0301 \u0300 \u0308 \u0323 \u0327 \u0338 \u0345 \u05B0 \u064E \u093C \u094D \u0903 \u20DD \u3099",
	"idnRTL":       "\u05D0 \u05D0 \u05D1 \u0627 \u0628 \u0644 \u0660 \u0661 \u06F0 \u0640 \u07CA \U00010900 \U0001E922",
	"idnJoining":   "\u200C \u200D क\u094D\u200C क\u094D\u200D \u0628\u200C\u0628 \u0627\u200C\u0628 \u0628\u064E\u200C\u0627 \u1820\u200C\u1820",
	"idnPiece":     "{idnChar} {idnChar} {idnChar} {word} {word} - 1",
	"idnLabel":     "{idnChar} {word}{idnChar} {idnChar}{word} {idnPiece+} {idnPiece+} {idnRTL}{idnPiece*}{idnRTL?} {idnLetter}{idnMark+}",
	"label": "{word} {word} {word} {idnLabel} {idnLabel} {idnLabel} {punycode} {punycode} xn--{word?} XN--{idnPiece*} {punycode}{idnPiece} " +
		"{word}{piece}{word?} {word?}{encoded} {word?}{escape} -a a- ab--c a_b ∅ {number} {block}{idnChar?}",
	"dotLabel": ".{label}",
	"domain":   "{label} {label} {label} {label}.{label} {label}.{label} {label}.{word} {word}.{label} {label}{dotLabel*} {label}. localhost LocalHost",
	"octet":    "0 1 1 127 192 255 {number}",
	"ipv4Part": "{octet} {octet} {octet} {number} {number} {number} 0x 0X 00 08 0xg 1e1 -1 +1 ∅ １ %31 99999999999999999999999",
	"dotPart":  ".{ipv4Part}",
	"quad":     "{octet}.{octet}.{octet}.{octet} 1.2.3.4 1.2.3.{ipv4Part} {ipv4Part}.2.3.4",
	"ipv4":     "{quad} {quad} {number} {ipv4Part}{dotPart*} {ipv4Part}{dotPart+} {ipv4Part}{dotPart*}. {quad}.. {word}{dotPart}",
	"hex":      "0 0 0 0 0 0 1 1 a F 00 01 0000 10 100 1000 ffff FFFF aBcD",
	"hexColon": "{hex}:",
	"colonHex": ":{hex}",
	"four":     "{hex}:{hex}:{hex}:{hex}",
	"ipv6": "{four}:{four} {four}:{four} {four}:{hex}:{hex}:{quad} ::{hex?} {hex}{colonHex*}::{hexColon*}{hex} {four}{colonHex*}::{hex?} " +
		"::{hexColon*}{four} {hex?}::{hexColon*}{quad} ::ffff:{quad} {four}::{hexColon*}{hex} {four}{colonHex+} {badIPv6}",
	"badIPv6": "∅ : ::: :{four}:{four} {four}:{four}: 1::2::3 ::00000 ::10000 ::g ::1{piece} {piece}::1 ::1%25{word} ::1%{word} " +
		"::{ipv4} {quad} {quad}:: ::{quad}:1 v{hex}.{word}{piece?} V1.a v.a v1.",
	"host": "{domain} {domain} {domain} {domain} {domain} {ipv4} {ipv4} [{ipv6}] [{ipv6}] {text} {oddHost}",
	"oddHost": "∅ . .. {drive} [{ipv6} {ipv6}] {ipv6} [{ipv6}]{piece} {piece}[{ipv6}] a{delimiter}b a{delimiter}{delimiter}b " +
		"{block}.{block}.{block}.{block}",

	// The other components.
	"scheme": "http http http http https ws wss ftp file file file x x x x demo {oddScheme}",
	"oddScheme": "HTTP hTTps File WS a+b a-b.c a1 Z blob data about javascript mailto gopher httpx fil 1a +a é ∅ " +
		"{word}{piece} ht{blank}tp {block}",
	"slash":    `/ / / \`,
	"slashes":  "{slash*} {slash*} {slash+} /{blank}/",
	"userinfo": "u@ u:p@ u:@ :p@ :@ @ @@ u@v@ u:p:q@ u@v:p@ {text}@ {text}@ u:{text}@ u:{text}@ {text}:{text}@",
	"portText": "∅ 0 1 21 80 80 443 8080 080 00 65535 65536 000000000000000000080 4294967376 18446744073709551696 {number} 8{piece} {piece}8 8{piece}0 -1 +1",
	"dot":      ". . . %2e %2E",
	"drive":    "C: C: c| C| z: A: 1: é: C:a C|a CC: C%3A C%7C {ascii}: C{blank}:",
	"segment":  "{word} {word} {word} ∅ ∅ {dot} {dot}{dot} {dot}{dot} .. .. {dot}{word} {word}{dot} {dot+} .{blank}. ..{piece} {drive} {text} {text} a;b=c",
	"step":     "/{segment} /{segment} /{segment} {slash}{segment}",
	"path":     "{step} {step+} {step+} {step+}{step+} /{text}",
	"name":     "a a a b b A ∅ {text} {piece} \uFFFD 😀 \uFB03",
	"pair":     "{name}={name} {name}={name} {name}={text} {name} {name}={name}={name}",
	"andPair":  "&{pair} &{pair} &{pair} ;{pair}",
	"form":     "{pair} {pair}{andPair+} {pair}{andPair+} ?{pair} {text}",
	"ending":   "∅ ∅ ∅ ∅ ∅ ∅ ? # ?# ?q #f ?q#f",

	// URLs.
	"url": "{scheme}://{host}/ {scheme}://{host}/ http://{host}/ http://{host}{ending} {scheme}://{userinfo}h/ {scheme}://h:{portText}{slash?}{ending} " +
		"{scheme}://h{path}{ending} {scheme}://h{path} {scheme}://h/?{text} {scheme}://h/#{text} {scheme}:{slashes}{segment}{step*}{ending} " +
		"{scheme}:{path}{ending} {fileURL} {opaqueURL} {oddURL} {oddURL}",
	"fileURL":   "file:{slashes}{drive}{step*}{ending} file://{host?}/{drive}{step*} file://localhost{path} file://{path}",
	"opaqueURL": "x:{text}{ending} x:{text}{ending} x:a{blank+}{ending} blob:{plainURL} blob:{scheme}://{host}/ blob:{blank?}{url}",
	"oddURL": "{blank+}{plainURL}{blank*} {plainURL}{piece+} {oddScheme}://h/ {scheme}:{slashes}{userinfo?}{host}{step?}{ending} " +
		"{scheme}://{userinfo?}{host}:{portText}{path?}{ending} {scheme}://{userinfo?}{word?}{delimiter+}{word}{delimiter*}{word?} {relative}",
	"plainURL": "http://h/ http://h/a/b?q#f http://u:p@h:8/a/b/c https://h:80/ http://h:443/ ws://h/a/ ftp://u@h/ http://1.2.3.4/ http://[::1]:8/ " +
		"http://h//a http://h/?# file:/// file:///a/b file:///C:/a/b file:///C: file://h/a file://h/C:/a file:////a " +
		"x://h x://h/ x://h/a/b?q#f x://u:p@h:8/a x://h//a x:// x:///a x:/ x:/a/b x:/.//a x: x:a x:a/b?q#f x:a␣?q x:a␣#f blob:http://h/a",
	"base": "{plainURL} {plainURL} {plainURL} {plainURL} {plainURL} {plainURL} {plainURL} {url}",
	"relative": "{ending} {segment}{ending} {segment}{step+}{ending} {path}{ending} {slashes}{host}{step*} //{userinfo?}h:{portText} ?{text} #{text} " +
		"{scheme}:{ending} {scheme}:{segment}{step*} {scheme}:{slashes}{segment}{step?} {slash*}{drive}{step*}{ending} {text}",
	"queryURL":   "http://h/?{form} http://h/?{form} http://h/?{form}#f x:a?{form} {plainURL}",
	"legacyChar": "{unicode} {codePoint} {piece} é € ¥ ‾ − 中 十 あ ｱ 가 я א ก ═ \uE5E5 \uE7C7 \uE78D \uF780 \u1E3F \x0E \x1B \\ ~ '",
	"legacyURL":  "http://h/?{legacyChar+} http://h/?{legacyChar+} {scheme}://h/{legacyChar}?{legacyChar}#{legacyChar}",
	"encoding": "utf-8 utf-16le utf-16be gbk gb18030 big5 euc-jp iso-2022-jp shift_jis euc-kr windows-1252 latin1 windows-1251 windows-1255 " +
		"windows-874 iso-8859-2 iso-8859-8 koi8-r koi8-u ibm866 macintosh x-user-defined",

	// The values of setters, by the setter's name.
	"set_href":     "{plainURL} {url}",
	"set_protocol": "{scheme} {scheme} {scheme}: {scheme}:{text} {piece}{scheme} {scheme}{piece}",
	"set_username": "∅ u {text} {text}",
	"set_password": "∅ p {text} {text}",
	"set_host":     "∅ g {host} {host} g:{portText} {host}:{portText} :{portText} g{delimiter}{text} {userinfo}g {slashes}g",
	"set_hostname": "{set_host}",
	"set_port":     "{portText} {portText} {portText} {blank+} {text}",
	"set_pathname": "∅ {path} {path} {segment}{step*} {slashes}{segment} {text}",
	"set_search":   "∅ ? ??a {form} ?{text} {text}",
	"set_hash":     "∅ # ##a #{text} {text}",

	// RFC 3986 refuses most of the above, so its inputs are built from what it admits.
	"uriPiece":   "{word} {word} {word} {word} {escape} {escape} {subDelim} {subDelim} - . _ ~ : @ {piece}",
	"subDelim":   "! $ & ' ( ) * + , ; =",
	"uriText":    "{uriPiece} {uriPiece*} {uriPiece+} {uriPiece+} {uriPiece+} {uriPiece+} {uriPiece+} {block}{uriPiece}",
	"uriScheme":  "x x x x demo demo http http X a+b.c-1 {scheme}",
	"uriHost":    "h h Example.COM {uriText} {uriText} {ipv4} [{ipv6}] [{ipv6}] ∅ {host}",
	"authority":  "h h {uriHost} {uriHost} {uriHost} {uriText}@h {userinfo}{uriHost} h:{portText} {uriHost}:{portText}",
	"uriSegment": "{word} {word} ∅ . .. .. {uriText} {uriText} {segment}",
	"uriStep":    "/{uriSegment}",
	"uriEnding":  "∅ ∅ {ending} {ending} ?{uriText}{delimiter?} #{uriText}{delimiter?}",
	"afterScheme": "//{authority}{uriStep?}{ending} //{authority}{uriStep?}{ending} //h{uriStep+}{uriEnding} //h{uriEnding} " +
		"{uriStep+}{ending} {uriSegment}{uriStep*}{uriEnding}",
	"uri":         "{uriScheme}:{afterScheme}",
	"reference":   "{uri} {uri} {uri} {afterScheme} {afterScheme} {url}",
	"uriBase":     "x://h/a/b/c?q x://h/a/b/ x://h x://h/ x://u@h:8/a x://h?q x://h//a x:/a/b x:/ x:a/b x:a x: x:///a http://h/a/b {uri} {uri}",
	"uriRelative": "{uriEnding} {uriSegment}{uriStep*}{ending} {uriSegment}{uriStep+} {uriStep+}{uriEnding} ../{uriSegment}{uriStep*} {reference}",
	"iri":         "{reference} x://h/{unicode+} x://h/?{unicode+} x://h/#{unicode} x://{unicode}@h/ x://{idnLabel}/ {unicode}{uriStep?}",
	"encodedIRI":  "{reference} x://h/{escape+} x://h/?{escape+} x://h/#{escape}{badEscape?} x://{escape+}/",
	"character":   "{ascii} {ascii} {unicode} {codePoint} {piece*}",

	// Schemes.
	"server":     "//{authority}{uriStep*}{uriEnding} //{authority}{uriStep*}{uriEnding} //h:{portText}{uriStep?} //h{uriStep*}{uriEnding} {afterScheme}",
	"httpScheme": "http http https HTTP hTTpS",
	"http":       "{httpScheme}:{server}",
	"ws":         "ws:{server} wss:{server} WSS:{server}",
	"rtsp":       "rtsp:{server} rtsp:{server} rtsps:{server} rtspu:{server} RTSP:{server}",
	"ftpType":    "∅ ∅ ;type=a ;type=i ;type=d ;type=I ;TYPE=a ;type={piece?} ;{uriText}",
	"ftp":        "ftp:{server} FTP://h{uriStep*}{ftpType} ftp://{userinfo?}h{uriStep*}{ftpType} ftp://{uriText}:{uriText}@h/",
	"file":       "file://{uriStep+} file:{uriStep+} file://localhost{uriStep+} FILE://LocalHost/{drive} file:{server} {fileURL}",
	"address":    "a@h a@h A@Example.COM a.b@h {uriText}@h a@{uriText} %22{uriText}%22@h %22a%5C{triplet}%22@h a@%5B{quad}%5D a%40h {uriText}",
	"header":     "subject={uriText} body={uriText} to={address} CC={address} {uriText}={uriText} {uriText}",
	"mailto":     "mailto:{address} mailto:{address},{address} MAILTO:{address} mailto:{address?}?{header} mailto:{address}?{header}&{header}{ending}",
	"nid":        "example example example EXAMPLE isbn a-b a1b ab a -ab ab- urn {block} {uriText}",
	"urnEnding":  "∅ ∅ ?+{uriText} ?={uriText} ?+{uriText}?={uriText} ?={uriText}?+{uriText} #{uriText} ?+r?=q#f {ending}",
	"urn":        "urn:example:{word}{uriPiece?}{urnEnding} urn:{nid}:{word} urn:{nid}:{uriText}{uriStep?}{urnEnding} urn:{nid}:{uriText}{urnEnding} URN:{nid}:a urn:{uriText}",
	"portScheme": "telnet gopher nntp news ldap imap pop dict rsync nfs snmp ipp ipps coap coaps coap+tcp coaps+ws tn3270 wais acap icap x",
	"hostScheme": "sip sips stun stuns turn turns",
	"anyScheme": "{http} {http} {http} {ws} {rtsp} {ftp} {file} {mailto} {urn} {portScheme}:{server} {portScheme}:{server} " +
		"{hostScheme}:{authority} {hostScheme}:u@h:{portText};transport=tls",

	// JavaScript.
	"jsEscape": "%u0041 %u00e9 %u4E2D %uD83D%uDE00 %uD800 %uDC00 %uFFFF %U0041 %u %u004 %u00g0 %u{hex} %u+041 {escape} {badEscape}",
	"escaped":  "{text} {escape+} {escape+} {jsEscape+} {piece?}{jsEscape}{piece?} {escape}{badEscape}{escape?} {block}{escape+} %{hex}",
	"cluster": "{unicode} {unicode} {word} {idnMark} {idnLetter} {idnJoining} {surrogate} \r\n \r \n \u200D \uFE0F 👩 👩\u200D💻 🏽 🇯 🇵 🇯🇵 " +
		"\u0600 क\u094Dष \u0E33",
	"string": "{text} {cluster*} {cluster+} {cluster+}{cluster+}",
}
