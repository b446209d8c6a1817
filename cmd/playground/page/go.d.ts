// The module is Go's wasm_exec.js, which defines the class.
declare module "go-glue";

declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}
