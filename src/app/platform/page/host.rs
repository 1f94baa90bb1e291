//! What the page's script does for the app. `assets/web/host.js` is the other side.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = nimscopeHost)]
extern "C" {
    pub fn canvas() -> web_sys::HtmlCanvasElement;
    pub fn fragment() -> String;
    /// The link that this copy of the page was saved with, if any.
    pub fn opening() -> String;
    /// `hear` gets what happened, its text, and the bytes of a file.
    pub fn listen(hear: &Closure<dyn Fn(String, String, Option<Vec<u8>>)>);
    /// Calls `work` between frames, until it returns false.
    #[wasm_bindgen(js_name = workBetweenFrames)]
    pub fn work_between_frames(work: &Closure<dyn Fn() -> bool>);
    #[wasm_bindgen(js_name = showAddress)]
    pub fn show_address(title: &str, fragment: &str);
    #[wasm_bindgen(js_name = addressOf)]
    pub fn address_of(fragment: &str) -> String;
    #[wasm_bindgen(catch, js_name = readStored)]
    pub fn read_stored(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch)]
    pub fn store(key: &str, text: &str) -> Result<(), JsValue>;
    /// Asks the browser not to drop what is stored.
    #[wasm_bindgen(js_name = keepStored)]
    pub fn keep_stored();
    #[wasm_bindgen(js_name = askBeforeLeaving)]
    pub fn ask_before_leaving(asks: bool);
    #[wasm_bindgen(js_name = pickFile)]
    pub fn pick_file();
    pub fn download(name: &str, bytes: &[u8]);
    /// Must be called during the click. The picture, or that there is none, follows when it is made.
    #[wasm_bindgen(js_name = promisePicture)]
    pub fn promise_picture();
    #[wasm_bindgen(js_name = deliverPicture)]
    pub fn deliver_picture(png: Option<Vec<u8>>);
    #[wasm_bindgen(js_name = copyText)]
    pub fn copy_text(text: &str);
    #[wasm_bindgen(js_name = askForPaste)]
    pub fn ask_for_paste();
    #[wasm_bindgen(js_name = fillScreen)]
    pub fn fill_screen(on: bool);
    /// Puts the text into one of the live regions.
    pub fn speak(place: usize, text: &str);
    #[wasm_bindgen(js_name = wantsLessMotion)]
    pub fn wants_less_motion() -> bool;
    /// The page's own HTML, as it came.
    pub fn source() -> String;
    #[wasm_bindgen(js_name = showLicences)]
    pub fn show_licences();
    #[wasm_bindgen(js_name = showApp)]
    pub fn show_app();
    #[wasm_bindgen(js_name = showFailure)]
    pub fn show_failure(cause: &str);
}
