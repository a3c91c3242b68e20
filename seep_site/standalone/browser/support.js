// Whether this browser has what the standalone copy needs. Pyodide's own needs show only as it starts.
export const canRun = Boolean(
  navigator.serviceWorker && navigator.locks && self.WebAssembly && self.DecompressionStream,
);
