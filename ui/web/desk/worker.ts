// A phone's browser shows a page's notifications only through a service worker. This one does nothing else.

interface NotificationClick extends Event {
  notification: Notification;
  waitUntil(work: Promise<unknown>): void;
}

interface Tab {
  url: string;
  focus(): Promise<unknown>;
}

const worker = self as unknown as {
  registration: ServiceWorkerRegistration;
  clients: {
    matchAll(options: { includeUncontrolled: boolean }): Promise<Tab[]>;
    openWindow(url: string): Promise<unknown>;
  };
};

async function bringDeskForward(): Promise<unknown> {
  const address = worker.registration.scope;
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const desk = tabs.find((tab) => tab.url.startsWith(address));
  return desk ? desk.focus() : worker.clients.openWindow(address);
}

addEventListener("notificationclick", (event) => {
  const click = event as NotificationClick;
  click.notification.close();
  click.waitUntil(bringDeskForward());
});

export {};
