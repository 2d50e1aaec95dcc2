// The page's side of `site/build/service_worker.js`. A page on plain HTTP can have none.
import { sleep } from "../dom.js";

const { serviceWorker } = navigator;
const PATIENCE_MILLISECONDS = 3000;

// Before the app starts. If a newer build is waiting and no other tab is open, reload into it.
export async function takeUpdate(root) {
  const registration = await serviceWorker?.getRegistration(root).catch(() => null);
  if (!registration?.waiting || registration.scope !== root.href) return;
  const { port1, port2 } = new MessageChannel();
  serviceWorker.oncontrollerchange = () => location.reload();
  registration.waiting.postMessage(null, [port2]);
  const refused = new Promise((resolve) => {
    port1.onmessage = ({ data: isAlone }) => isAlone || resolve();
  });
  await Promise.race([refused, sleep(PATIENCE_MILLISECONDS)]);
}

// Resolves to true if the site has just now, for the first time, been fetched whole.
export async function keepOffline(root) {
  try {
    const registration = await serviceWorker.register(new URL("ludo-coach-worker.js", root));
    if (registration.active)
      return registration.update().then(
        () => false,
        () => false,
      );
    await new Promise((resolve) => serviceWorker.addEventListener("controllerchange", resolve));
    return true;
  } catch {
    return false;
  }
}
