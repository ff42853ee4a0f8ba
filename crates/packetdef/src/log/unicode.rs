//! Any input as UTF-8.

use std::io::{self, Chain, Cursor, Read};

use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

const MARKS: [&[u8]; 3] = [b"\xEF\xBB\xBF", b"\xFF\xFE", b"\xFE\xFF"];

type Rewound<R> = Chain<Cursor<Vec<u8>>, R>;

/// UTF-8 passes through unchecked, so that a bad line keeps its bytes.
pub(super) enum Unicode<R> {
    Plain(Rewound<R>),
    Transcoded(DecodeReaderBytes<Rewound<R>, Vec<u8>>),
}

impl<R: Read> Unicode<R> {
    /// Also gives the encoding: that of the byte-order mark, or else `stated`, or else UTF-8.
    pub(super) fn open(
        mut input: R,
        stated: Option<&'static Encoding>,
    ) -> io::Result<(Self, &'static Encoding)> {
        // The transcoder would not tell which mark it saw, and would wait for three bytes of a pipe.
        let mut head = Vec::new();
        while MARKS.iter().any(|mark| mark.len() > head.len() && mark.starts_with(&head))
            && input.by_ref().take(1).read_to_end(&mut head)? > 0
        {}
        let marked = Encoding::for_bom(&head).map(|(encoding, _)| encoding);
        if marked.is_some() {
            head.clear();
        }
        let encoding = marked.or(stated).unwrap_or(UTF_8);
        let input = Cursor::new(head).chain(input);
        if encoding == UTF_8 {
            return Ok((Self::Plain(input), encoding));
        }
        let transcoder = DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(input);
        Ok((Self::Transcoded(transcoder), encoding))
    }
}

impl<R: Read> Read for Unicode<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::Plain(input) => input.read(buffer),
            Self::Transcoded(input) => input.read(buffer),
        }
    }
}
