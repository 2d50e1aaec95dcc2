// The page's side of `site/build/service_worker.js`. A page on plain HTTP can have none.

// Resolves to true if the site has just now, for the first time, been fetched whole.
export async function keepOffline(root) {
  const { serviceWorker } = navigator;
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
