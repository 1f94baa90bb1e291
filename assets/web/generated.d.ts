/** Starts the app. wasm-bindgen writes it when the page is built. */
declare function wasm_bindgen(options: { module_or_path: Response }): Promise<unknown>;
