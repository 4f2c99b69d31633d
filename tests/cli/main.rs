//! The command line, as a user runs it.

mod boards;
mod boxes;
mod island;
mod life;
#[cfg(feature = "link")]
mod link;
mod mines;
#[cfg(feature = "lua")]
mod own_games;
mod play;
mod quest;
mod rails;
mod rails_games;
mod saves;
mod sound;
mod system;
#[cfg(feature = "workshop")]
mod workshop;

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

const TILEDECK: &str = env!("CARGO_BIN_EXE_tiledeck");

/// A file of the outside test data that lies beside the checkout.
fn shared(path: &str) -> String {
    format!("{}/../shared/{path}", env!("CARGO_MANIFEST_DIR"))
}

fn read_json(path: &str) -> Value {
    serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()
}

fn gzipped_json_lines(path: impl AsRef<std::path::Path>) -> Vec<Value> {
    let file = std::fs::File::open(path).unwrap();
    let text = std::io::read_to_string(flate2::read::GzDecoder::new(file)).unwrap();
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[cfg(feature = "lua")]
fn zip_of(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default())
            .unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A folder to run commands in, on a machine with no display.
struct Home(TempDir);

struct Output {
    code: i32,
    stdout: String,
    stderr: String,
}

impl Home {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.0.path().join(name), contents).unwrap();
    }

    fn read(&self, name: &str) -> Option<Vec<u8>> {
        std::fs::read(self.0.path().join(name)).ok()
    }

    fn run(&self, arguments: &str, input: &str) -> Output {
        self.run_program(TILEDECK, arguments, input)
    }

    /// Starts a command that prints its address and goes on running.
    #[cfg(feature = "link")]
    fn serve(&self, program: impl AsRef<std::ffi::OsStr>, arguments: &str) -> Served {
        let mut child = Command::new(program)
            .args(arguments.split_whitespace())
            .current_dir(self.0.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut line = String::new();
        let mut stdout = std::io::BufReader::new(child.stdout.take().unwrap());
        std::io::BufRead::read_line(&mut stdout, &mut line).unwrap();
        let printed: Value = serde_json::from_str(&line).unwrap();
        let url = printed["url"].as_str().unwrap().to_owned();
        Served { child, url }
    }

    fn run_program(
        &self,
        program: impl AsRef<std::ffi::OsStr>,
        arguments: &str,
        input: &str,
    ) -> Output {
        let mut command = Command::new(program);
        command
            .args(arguments.split_whitespace())
            .current_dir(self.0.path());
        command
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .env("XDG_DATA_HOME", self.0.path());
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let output = std::thread::scope(|scope| {
            // A command that refuses its arguments never reads.
            scope.spawn(move || stdin.write_all(input.as_bytes()).ok());
            child.wait_with_output().unwrap()
        });
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Output {
            code: output.status.code().unwrap(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }
}

/// Dropping it kills the program.
#[cfg(feature = "link")]
struct Served {
    child: std::process::Child,
    url: String,
}

#[cfg(feature = "link")]
impl Served {
    fn machine(&self) -> &str {
        self.url.split('/').nth(2).unwrap()
    }

    fn secret(&self) -> &str {
        self.url.rsplit('/').next().unwrap()
    }

    /// The status and the body. A `Host` is added unless `headers` has one.
    fn ask(&self, request: &str, headers: &str, body: &[u8]) -> (u16, Vec<u8>) {
        let mut stream = std::net::TcpStream::connect(self.machine()).unwrap();
        let host = if headers.contains("Host:") {
            String::new()
        } else {
            format!("Host: {}\r\n", self.machine())
        };
        let head = format!(
            "{request} HTTP/1.1\r\n{host}{headers}Content-Length: {}\r\n\r\n",
            body.len()
        );
        // A refusal can come, and the connection close, before the body has gone.
        stream.write_all(&[head.as_bytes(), body].concat()).ok();
        let mut answer = Vec::new();
        std::io::Read::read_to_end(&mut stream, &mut answer).ok();
        let body_at = answer
            .windows(4)
            .position(|bytes| bytes == b"\r\n\r\n")
            .unwrap()
            + 4;
        let status = std::str::from_utf8(&answer[9..12])
            .unwrap()
            .parse()
            .unwrap();
        (status, answer.split_off(body_at))
    }
}

#[cfg(feature = "link")]
impl Drop for Served {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

impl Output {
    /// The JSON lines of a command that worked.
    fn lines(&self) -> Vec<Value> {
        assert_eq!(self.code, 0, "{}", self.stderr);
        self.stdout
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    fn assert_fails(&self, code: i32, message: &str) {
        assert!(
            self.code == code && self.stderr.contains(message),
            "exit {}: {}",
            self.code,
            self.stderr
        );
    }
}
