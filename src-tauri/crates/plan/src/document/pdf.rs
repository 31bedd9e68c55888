//! A PDF as plain text, with tabs between columns and empty lines between paragraphs.

use hunch_system::Job;
use pdf_extract::{Document, MediaBox, OutputDev, OutputError, Transform};

const MOST_PAGES: usize = 500;

pub fn text(bytes: &[u8], job: &Job) -> Result<String, &'static str> {
    let mut document = Document::load_mem(bytes).map_err(|_| "it is cut short or damaged")?;
    if document.is_encrypted() {
        document.decrypt("").map_err(|_| "it has a password")?;
    }
    let (pages, mut page) = (document.get_pages(), Page::default());
    if pages.len() > MOST_PAGES {
        return Err("it is over the limit of 500 pages");
    }
    for number in pages.keys().take_while(|_| job.check().is_ok()) {
        job.advance("Reading the sheet", u64::from(*number), pages.len() as u64);
        pdf_extract::output_doc_page(&document, &mut page, *number).map_err(|_| "a page of it is damaged")?;
    }
    // A scan often has a page number or a stamp as its only text.
    match page.text.split_whitespace().count() {
        ..5 => Err("it holds pictures of pages and no text, as a scan does"),
        _ => Ok(page.text),
    }
}

#[derive(Default)]
struct Page {
    text: String,
    /// Where the last character ended.
    last: Option<(f64, f64)>,
}

impl OutputDev for Page {
    fn output_character(
        &mut self,
        place: &Transform,
        width: f64,
        _: f64,
        font_size: f64,
        letter: &str,
    ) -> Result<(), OutputError> {
        let size = font_size * (place.m11 * place.m22 - place.m12 * place.m21).abs().sqrt();
        let (x, y) = (place.m31, place.m32);
        if let Some((end, line)) = self.last {
            self.text += match ((line - y).abs() / size, (x - end) / size) {
                (drop, _) if drop > 1.65 => "\n\n",
                (drop, _) if drop > 0.6 => "\n",
                (drop, _) if drop > 0.25 && y > line => "^",
                (_, gap) if gap > 0.9 => "\t",
                (_, gap) if gap > 0.12 => " ",
                _ => "",
            };
        }
        self.text += letter;
        self.last = Some((x + width * size, y));
        Ok(())
    }

    fn begin_page(&mut self, _: u32, _: &MediaBox, _: Option<(f64, f64, f64, f64)>) -> Result<(), OutputError> {
        self.last = None;
        Ok(())
    }

    fn end_page(&mut self) -> Result<(), OutputError> {
        self.text += "\n\n";
        Ok(())
    }

    fn begin_word(&mut self) -> Result<(), OutputError> {
        Ok(())
    }

    fn end_word(&mut self) -> Result<(), OutputError> {
        Ok(())
    }

    fn end_line(&mut self) -> Result<(), OutputError> {
        Ok(())
    }
}
