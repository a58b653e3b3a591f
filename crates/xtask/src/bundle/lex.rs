//! Just enough of Rust's lexer to tell code from comments and literals.

/// A file's words, literals and signs, and what stands between them.
pub(super) struct Tokens<'a> {
    pub(super) code: Vec<&'a str>,
    /// The white space and comments before each token of `code`, and then after the last.
    pub(super) gaps: Vec<Vec<&'a str>>,
}

impl<'a> Tokens<'a> {
    /// The error is the line of a literal or comment that never ends.
    pub(super) fn of(source: &'a str) -> Result<Self, usize> {
        let mut tokens = Tokens { code: Vec::new(), gaps: vec![Vec::new()] };
        let mut rest = source;
        while !rest.is_empty() {
            let line = || source[..source.len() - rest.len()].split('\n').count();
            let token = &rest[..length(rest).ok_or_else(line)?];
            rest = &rest[token.len()..];
            if is_space(token) || token.starts_with("//") || token.starts_with("/*") {
                tokens.gaps[tokens.code.len()].push(token);
            } else {
                tokens.code.push(token);
                tokens.gaps.push(Vec::new());
            }
        }
        Ok(tokens)
    }

    /// The source that the tokens and their gaps make.
    pub(super) fn text(&self) -> String {
        let code = self.code.iter().chain(&[""]);
        self.gaps.iter().zip(code).map(|(gap, token)| gap.concat() + token).collect()
    }

    /// The line of the token at `index`, from 1.
    pub(super) fn line(&self, index: usize) -> usize {
        let before = self.gaps[..=index].iter().flatten().chain(&self.code[..index]);
        1 + before.map(|token| token.matches('\n').count()).sum::<usize>()
    }
}

pub(super) fn is_space(token: &str) -> bool {
    token.starts_with(char::is_whitespace)
}

pub(super) fn is_word_part(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// Whether `token` is a doc comment on what follows it.
pub(super) fn is_outer_doc(token: &str) -> bool {
    token.starts_with("///") || token.starts_with("/**")
}

pub(super) fn is_doc(token: &str) -> bool {
    is_outer_doc(token) || token.starts_with("//!") || token.starts_with("/*!")
}

/// How many tokens there are up to the bracket that closes the first one to open.
pub(super) fn through_brackets(code: &[&str]) -> usize {
    let mut depth = 0;
    let end = code.iter().position(|&token| {
        let closes = matches!(token, ")" | "]" | "}");
        depth += i32::from(matches!(token, "(" | "[" | "{")) - i32::from(closes);
        closes && depth == 0
    });
    end.map_or(code.len(), |end| end + 1)
}

/// How many tokens the first item takes, with its attributes.
pub(super) fn through_item(code: &[&str]) -> usize {
    if let ["#", "!", ..] = code {
        return through_brackets(code);
    }
    let starts_item = |next: &&str| {
        let is_word = next.starts_with(is_word_part) && !["as", "else"].contains(next);
        is_word || ["#", "::"].contains(next)
    };
    let mut end = 0;
    while let Some(&token) = code.get(end) {
        end += if matches!(token, "(" | "[" | "{") { through_brackets(&code[end..]) } else { 1 };
        if token == ";" || token == "{" && code.get(end).is_some_and(starts_item) {
            break;
        }
    }
    end
}

/// The length of the first token of `text`, if it ends.
fn length(text: &str) -> Option<usize> {
    let run = |test: fn(char) -> bool| text.len() - text.trim_start_matches(test).len();
    let mut chars = text.chars();
    match (chars.next()?, chars.next(), chars.next()) {
        ('/', Some('/'), _) => Some(run(|c| c != '\n')),
        ('/', Some('*'), _) => block_comment(text),
        (':', Some(':'), _) => Some(2),
        // Any other `'` starts a lifetime.
        ('"', ..) | ('\'', Some('\\'), _) | ('\'', _, Some('\'')) => quoted(text.as_bytes()),
        (c, ..) if c.is_whitespace() => Some(run(char::is_whitespace)),
        ('r', Some('#'), Some(c)) if is_word_part(c) => Some(2 + length(&text[2..])?),
        (c, ..) if is_word_part(c) => {
            let (word, rest) = text.split_at(run(is_word_part));
            let body = rest.trim_start_matches('#').strip_prefix('"');
            match body.filter(|_| matches!(word, "r" | "br" | "cr")) {
                None => Some(word.len()),
                Some(body) => {
                    let close = format!("\"{}", &rest[..rest.len() - body.len() - 1]);
                    Some(text.len() - body.len() + body.find(&close)? + close.len())
                }
            }
        }
        (c, ..) => Some(c.len_utf8()),
    }
}

fn quoted(bytes: &[u8]) -> Option<usize> {
    let mut end = 1;
    while *bytes.get(end)? != bytes[0] {
        end += if bytes[end] == b'\\' { 2 } else { 1 };
    }
    Some(end + 1)
}

fn block_comment(text: &str) -> Option<usize> {
    let mut end = "/*".len();
    let mut depth = 1;
    while depth > 0 {
        let (length, nesting) = match text.as_bytes().get(end..end + 2)? {
            b"/*" => (2, 1),
            b"*/" => (2, -1),
            _ => (1, 0),
        };
        end += length;
        depth += nesting;
    }
    Some(end)
}
