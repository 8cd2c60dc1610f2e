//! Steps through both pages by keyboard alone, at desktop and phone width, and compares what they
//! show with the solver's own output.

mod chromium;

use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Value, json};

use self::chromium::Chromium;
use crate::boards;
use crate::project::Project;

/// The column of each row's queen, from where the queens are drawn.
const QUEENS_SHOWN: &str = "[...document.querySelectorAll('#board .queen')]
    .map(queen => queen.transform.baseVal[0].matrix).sort((a, b) => a.f - b.f).map(at => at.e)";
/// The number of the visible tile over each square's centre.
const TILES_SHOWN: &str = "(() => {
    const visible = [...document.querySelectorAll('.tile')].filter(tile => getComputedStyle(tile).display != 'none');
    const view = document.querySelector('#floor > svg');
    const line = (length, make) => Array.from({length: length.baseVal.value}, (_, at) => make(at + 0.5));
    return line(view.height, y => line(view.width, x =>
        Number(visible.find(tile => tile.firstChild.isPointInFill(new DOMPoint(x, y)))?.dataset.number ?? 0)));
})()";

pub fn run(project: &Project) -> Result<()> {
    let mut visit = Visit {
        browser: Chromium::start(&project.scratch.path().join("profile"))?,
        project,
        checks: 0,
    };
    let trap = project.shell.read_file("tests/data/trap.txt")?;
    let others = [4, 32].into_iter().flat_map(|side| boards::random(side, side).take(1));
    let boards: Vec<String> =
        [trap].into_iter().chain(others.map(|board| board.to_string())).collect();
    for width in [1200, 360] {
        boards.iter().try_for_each(|board| visit.queens(board, width))?;
        for floor in [
            "8 --hole 2,5",
            "32 --hole 20,3",
            "7x10 --hole 3,3",
            "2^20 --hole 9,9 --window 5,3,9,12",
        ] {
            visit.cover(floor, width)?;
        }
    }
    ensure!(
        visit.browser.complaints.is_empty(),
        "the console is not clean: {:#?}",
        visit.browser.complaints
    );
    println!("browser: {} passed, 0 failed", visit.checks);
    Ok(())
}

struct Visit<'a> {
    browser: Chromium,
    project: &'a Project,
    checks: u32,
}

impl Visit<'_> {
    /// Opens the page that `command` makes, and returns its answer as JSON.
    fn open(&mut self, command: &str, input: &str, width: u32) -> Result<Value> {
        let run = |format: &str| {
            self.project
                .queentile(&format!("{command} --format {format}"))
                .stdin(input)
                .ignore_stderr()
                .read()
        };
        self.browser.open(&self.project.file("page.html", run("html")?)?, width)?;
        let answer = serde_json::from_str(&run("json")?)?;
        self.expect(
            "document.documentElement.scrollWidth <= document.documentElement.clientWidth",
            &json!(true),
        )?;
        Ok(answer)
    }

    fn expect(&mut self, expression: &str, expected: &Value) -> Result<()> {
        let shown = self.browser.evaluate(expression)?;
        ensure!(shown == *expected, "`{expression}` is {shown}, not {expected}");
        self.checks += 1;
        Ok(())
    }

    /// Presses Tab until the focus is on `selector`, and then presses `key`.
    fn use_control(&mut self, selector: &str, key: &str) -> Result<()> {
        for _ in 0..40 {
            if self.browser.evaluate(&format!("document.activeElement.matches('{selector}')"))?
                == true
            {
                return self.browser.press(key);
            }
            self.browser.press("Tab")?;
        }
        bail!("Tab never reaches {selector}")
    }

    fn queens(&mut self, board: &str, width: u32) -> Result<()> {
        let answer = self.open("moves", board, width)?;
        for _ in 0..answer["moves"].as_u64().context("no moves")? {
            ensure!(
                self.browser.evaluate(QUEENS_SHOWN)? != answer["target"],
                "the page is solved too soon"
            );
            self.browser.press("ArrowRight")?;
        }
        self.expect(QUEENS_SHOWN, &answer["target"])?;
        self.expect(
            "document.querySelector('#blocked').hidden",
            &json!(answer["moves"] == answer["jump_moves"]),
        )?;
        if answer["size"] != 8 {
            return Ok(());
        }
        self.use_control("#plan-player button:nth-child(3)", "Enter")?;
        self.expect("document.querySelector('#plan-player input').value", &json!("0"))?;
        for _ in 0..300 {
            if self.browser.evaluate("document.activeElement.textContent")? == "Pause" {
                std::thread::sleep(Duration::from_millis(100));
            }
        }
        self.expect(QUEENS_SHOWN, &answer["target"]).context("after playing")?;
        let matched = "[...document.querySelectorAll('td.chosen')].reduce((sum, cell) => sum + Number(cell.textContent), 0)";
        self.expect("document.querySelectorAll('#targets input').length", &json!(92))?;
        self.expect(matched, &answer["jump_moves"])?;
        self.use_control("#targets input", "ArrowRight")?;
        let selected =
            self.browser.evaluate("Number(document.activeElement.parentElement.textContent)")?;
        ensure!(selected != answer["jump_moves"], "the arrow key did not select another target");
        self.expect(matched, &selected)?;
        self.use_control("#dp-player input", "End")?;
        self.expect(
            "Number(document.querySelector('#subsets div:last-child .current').textContent)",
            &answer["jump_moves"],
        )
    }

    fn cover(&mut self, floor: &str, width: u32) -> Result<()> {
        let answer = self.open(&format!("tile {floor}"), "", width)?;
        self.browser.press("ArrowRight")?;
        self.expect("document.querySelectorAll('.tile:not([hidden])').length", &json!(1))?;
        self.use_control("#player button:nth-child(5)", "Enter")?;
        self.expect(TILES_SHOWN, &answer["grid"])?;
        if floor.contains('x') || floor.contains("window") {
            return Ok(());
        }
        self.use_control("#by-tile", "ArrowRight")?;
        self.use_control("#player input", "ArrowRight")?;
        self.browser.press("ArrowRight")?;
        let counts = "['.tile:not([hidden])', '.quadrant', '.stand-in'].map(what => document.querySelectorAll(what).length)";
        self.expect(counts, &json!([5, 4, 3]))?;
        self.browser.press("End")?;
        self.expect(TILES_SHOWN, &answer["grid"])
    }
}
