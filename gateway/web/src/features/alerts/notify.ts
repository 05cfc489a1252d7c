/** From build.js: the address of worker.js. */
declare const NOTIFICATION_WORKER: string;

async function activeWorker(): Promise<ServiceWorkerRegistration> {
  const registration = await navigator.serviceWorker.register(NOTIFICATION_WORKER);
  const worker = registration.installing ?? registration.waiting;
  // `serviceWorker.ready` would wait for ever: the worker's scope holds no page.
  while (worker && !registration.active && worker.state !== "redundant") {
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
  return registration;
}

/** A tap on it brings this tab to the front. Two tabs at one table show one between them. */
export async function notify(call: string, code: string): Promise<Notification | undefined> {
  if (Notification.permission !== "granted") return undefined;
  const options = { body: `Tablée · ${code}`, tag: `tablee-${code}`, data: location.href };
  try {
    return Object.assign(new Notification(call, options), { onclick: () => window.focus() });
  } catch {
    // On Android, only a service worker may show one.
    const registration = await activeWorker();
    await registration.showNotification(call, options);
    return (await registration.getNotifications({ tag: options.tag }))[0];
  }
}
