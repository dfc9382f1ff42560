// Makes the page work offline. A new release waits until the user asks for it, or closes every tab.

import { notify } from "../state/notices.ts";

function offerUpdate(registration: ServiceWorkerRegistration): void {
  const update = (): void => {
    // Another tab may have let it in already.
    if (!registration.waiting) return location.reload();
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    registration.waiting.postMessage("take over");
  };
  notify({ topic: "update", text: "A new version of this page is ready.", action: { label: "Reload", run: update } });
}

export async function workOffline(): Promise<void> {
  // Browsers have no service workers on plain HTTP, and may refuse them in a private window. The page still works.
  if (!("serviceWorker" in navigator)) return;
  const registration = await navigator.serviceWorker.register("./sw.js").catch(() => undefined);
  if (!registration) return;
  const offerIfWaiting = (): void => {
    if (registration.waiting && registration.active) offerUpdate(registration);
  };
  const watch = (): void => registration.installing?.addEventListener("statechange", offerIfWaiting);
  registration.addEventListener("updatefound", watch);
  watch();
  offerIfWaiting();
}
