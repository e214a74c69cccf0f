use std::fmt;
use std::str::FromStr;

use http::Uri;
use serde::{Deserialize, Serialize};

const MAX_BYTES: usize = 200;

/// The address of a service, up to but not including its `/api`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Server(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ServerError {
    #[error("it is not a web address; write, for example, https://example.org")]
    NotAnAddress,
    #[error("it is longer than {MAX_BYTES} bytes")]
    TooLong,
    #[error("it has to begin with https:// or http://")]
    Scheme,
    #[error("it may hold no password, ? or #")]
    Extras,
}

impl Server {
    pub(crate) fn trusted(address: &str) -> Self {
        Self(address.into())
    }

    /// Who is asked: the host, with any port.
    pub fn host(&self) -> &str {
        self.0.split('/').nth(2).unwrap_or_default()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Every value is escaped, so no text can become a parameter of its own.
    pub(crate) fn url<'a>(&self, path: &str, pairs: impl IntoIterator<Item = (&'a str, &'a str)>) -> String {
        let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish();
        // Only some servers read a plus as a space. A plus in the text is `%2B` by now.
        format!("{}/api{path}?{}", self.0, query.replace('+', "%20"))
    }
}

/// A bare host means HTTPS.
impl FromStr for Server {
    type Err = ServerError;

    fn from_str(text: &str) -> Result<Self, ServerError> {
        if text.len() > MAX_BYTES {
            return Err(ServerError::TooLong);
        }
        if text.contains(['@', '?', '#']) {
            return Err(ServerError::Extras);
        }
        let (scheme, rest) = text.trim().split_once("://").unwrap_or(("https", text.trim()));
        let scheme = scheme.to_ascii_lowercase();
        if scheme != "https" && scheme != "http" {
            return Err(ServerError::Scheme);
        }
        let uri: Uri = format!("{scheme}://{rest}").parse().or(Err(ServerError::NotAnAddress))?;
        let authority = uri.authority().filter(|authority| {
            !authority.host().is_empty()
                && (authority.port().is_some() || authority.host() == authority.as_str())
        });
        let path = uri.path().trim_end_matches('/');
        let path = path.strip_suffix("/api").unwrap_or(path);
        let address = format!("{scheme}://{}{path}", authority.ok_or(ServerError::NotAnAddress)?);
        // What is kept has to be short enough to be read back.
        if address.len() > MAX_BYTES { Err(ServerError::TooLong) } else { Ok(Self(address)) }
    }
}

impl TryFrom<String> for Server {
    type Error = ServerError;

    fn try_from(text: String) -> Result<Self, ServerError> {
        text.parse()
    }
}

impl fmt::Display for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_taken_as_people_write_it() {
        for (text, address, host) in [
            ("example.org", "https://example.org", "example.org"),
            (" HTTPS://example.org/api/ ", "https://example.org", "example.org"),
            ("http://localhost:2322/", "http://localhost:2322", "localhost:2322"),
            ("https://example.org/photon/api", "https://example.org/photon", "example.org"),
            ("http://[::1]:8080", "http://[::1]:8080", "[::1]:8080"),
        ] {
            let server: Server = text.parse().unwrap();
            assert_eq!((server.as_str(), server.host()), (address, host));
            assert_eq!(address.parse(), Ok(server));
        }
    }

    #[test]
    fn anything_else_is_refused_with_its_cause() {
        for (text, error) in [
            ("", ServerError::NotAnAddress),
            ("my server", ServerError::NotAnAddress),
            ("example.org:port", ServerError::NotAnAddress),
            ("ftp://example.org", ServerError::Scheme),
            ("https://me:secret@example.org", ServerError::Extras),
            ("example.org/api?q=", ServerError::Extras),
            (&"a".repeat(MAX_BYTES), ServerError::TooLong),
        ] {
            assert_eq!(text.parse::<Server>(), Err(error), "{text}");
        }
    }
}
