//! Headless Chromium, driven by its DevTools protocol over a pair of pipes.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

/// The protocol uses descriptors 3 and 4. Chromium will not start its sandbox as root.
const LAUNCH: &str = r#"[ "$(id -u)" = 0 ] && set -- --no-sandbox "$@"; exec chromium "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1"#;
const FLAGS: &str = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
    --disable-component-update --disable-sync --remote-debugging-pipe";

pub struct Chromium {
    process: Child,
    requests: ChildStdin,
    messages: Receiver<Value>,
    session: Option<Value>,
    sent: u64,
    is_loaded: bool,
    /// Exceptions, and whatever was written to the console or the log.
    pub complaints: Vec<Value>,
}

impl Chromium {
    pub fn start(profile: &Path) -> Result<Self> {
        let mut command = Command::new("sh");
        command
            .args(["-c", LAUNCH, "sh"])
            .args(FLAGS.split(' '))
            .arg(format!("--user-data-dir={}", profile.display()));
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (requests, replies) =
            process.stdin.take().zip(process.stdout.take()).context("no pipes")?;
        let (sender, messages) = channel();
        std::thread::spawn(move || {
            let mut parsed = BufReader::new(replies)
                .split(0)
                .map_while(|bytes| serde_json::from_slice(&bytes.ok()?).ok());
            parsed.try_for_each(|message| sender.send(message))
        });
        let mut browser = Self {
            process,
            requests,
            messages,
            session: None,
            sent: 0,
            is_loaded: false,
            complaints: Vec::new(),
        };
        let page = browser
            .call("Target.createTarget", json!({"url": "about:blank"}))
            .context("is `chromium` on PATH?")?;
        let attached = browser.call(
            "Target.attachToTarget",
            json!({"targetId": page["targetId"], "flatten": true}),
        )?;
        browser.session = Some(attached["sessionId"].clone());
        for domain in ["Page", "Runtime", "Log"] {
            browser.call(&format!("{domain}.enable"), json!({}))?;
        }
        Ok(browser)
    }

    fn receive(&mut self) -> Result<Value> {
        let message = self
            .messages
            .recv_timeout(Duration::from_secs(60))
            .context("Chromium does not answer")?;
        match message["method"].as_str() {
            Some("Page.loadEventFired") => self.is_loaded = true,
            Some("Runtime.exceptionThrown" | "Runtime.consoleAPICalled" | "Log.entryAdded") => {
                self.complaints.push(message["params"].clone());
            }
            _ => {}
        }
        Ok(message)
    }

    fn call(&mut self, method: &str, params: Value) -> Result<Value> {
        self.sent += 1;
        let mut request = json!({"id": self.sent, "method": method, "params": params});
        self.session.iter().for_each(|session| request["sessionId"] = session.clone());
        write!(self.requests, "{request}\0")?;
        loop {
            let mut message = self.receive()?;
            if message["id"] == self.sent {
                ensure!(message["error"].is_null(), "{method} failed: {}", message["error"]);
                return Ok(message["result"].take());
            }
        }
    }

    /// Loads a file in a window of this width.
    pub fn open(&mut self, page: &Path, width: u32) -> Result<()> {
        let metrics =
            json!({"width": width, "height": 900, "deviceScaleFactor": 1, "mobile": false});
        self.call("Emulation.setDeviceMetricsOverride", metrics)?;
        self.is_loaded = false;
        self.call("Page.navigate", json!({"url": format!("file://{}", page.display())}))?;
        while !self.is_loaded {
            self.receive()?;
        }
        Ok(())
    }

    /// Presses and releases Tab, Enter, End, ArrowLeft or ArrowRight.
    pub fn press(&mut self, key: &str) -> Result<()> {
        let codes = [("Tab", 9), ("Enter", 13), ("End", 35), ("ArrowLeft", 37), ("ArrowRight", 39)];
        let code = codes.iter().find(|(name, _)| *name == key).context("an unknown key")?.1;
        for kind in ["keyDown", "keyUp"] {
            let text = if key == "Enter" { "\r" } else { "" };
            self.call(
                "Input.dispatchKeyEvent",
                json!({"type": kind, "key": key, "windowsVirtualKeyCode": code, "text": text}),
            )?;
        }
        Ok(())
    }

    /// The value of an expression in the page.
    pub fn evaluate(&mut self, expression: &str) -> Result<Value> {
        let mut reply = self
            .call("Runtime.evaluate", json!({"expression": expression, "returnByValue": true}))?;
        ensure!(
            reply["exceptionDetails"].is_null(),
            "`{expression}` failed: {}",
            reply["exceptionDetails"]
        );
        Ok(reply["result"]["value"].take())
    }
}

impl Drop for Chromium {
    fn drop(&mut self) {
        self.session = None;
        if self.call("Browser.close", json!({})).is_err() {
            let _ = self.process.kill();
        }
        let _ = self.process.wait();
    }
}
