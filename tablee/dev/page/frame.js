// The first script of each screen. Frames of one origin share their storage, so each would hold
// every seat. This gives each one a storage of its own, and tells the workbench of its errors.
(() => {
  const device = window.frameElement?.device;
  if (!device) return;
  Object.defineProperty(window, "localStorage", { value: device.storage });

  /** A failed `import()` does not say where the module is wrong, but a failed script does. */
  function findSyntaxError() {
    if (!device.script) return;
    const script = document.createElement("script");
    document.head.append(Object.assign(script, { type: "module", src: device.script }));
  }

  const logError = console.error;
  console.error = (...parts) => {
    logError(...parts);
    device.report(parts);
    if (parts[0] instanceof SyntaxError) findSyntaxError();
  };
  addEventListener("error", ({ error, message, filename, lineno }) =>
    device.report([error ?? message], `${filename}:${lineno}`),
  );
  addEventListener("unhandledrejection", ({ reason }) => device.report([reason]));
  addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI }) =>
    device.report([`The content security policy's ${violatedDirective} blocked ${blockedURI}.`]),
  );
})();
