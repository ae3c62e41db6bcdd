// The browser's notifications. They name the action, and never its values or the visitor.

import { keptForGood } from "../kit/storage";

const SETTING = "drawbridge-desk-notifications";
const WORKER = "desk-worker.js";

declare const trustedTypes:
  | { createPolicy(name: string, rules: { createScriptURL(): string }): { createScriptURL(url: string): string } }
  | undefined;

const exists = "Notification" in window;
/** Chrome on Android has Notification, but only a service worker may make one. */
const needsWorker = /Android/.test(navigator.userAgent);
const shown = new Map<string, Notification>();
let worker: Promise<ServiceWorkerRegistration | undefined> | undefined;

export const notifications = {
  /** False in a browser that has none, and once the person has blocked them. */
  arePossible: () => exists && Notification.permission !== "denied",
  areOn: () => exists && Notification.permission === "granted" && keptForGood.getItem(SETTING) !== "off",

  /** Asks the browser's leave, which only a click or a key may do. */
  async turn(on: boolean): Promise<void> {
    keptForGood.setItem(SETTING, on ? "on" : "off");
    if (on) await Notification.requestPermission();
  },

  /** It takes the place of the last one with the same `tag`. Nothing is shown while the desk is in front. */
  async show(tag: string, title: string, body: string, onClick: () => void): Promise<void> {
    if (!notifications.areOn() || document.hasFocus()) return;
    const options = { tag, body, renotify: true };
    if (needsWorker) {
      worker ??= startWorker();
      return (await worker)?.showNotification(title, options);
    }
    const notification = new Notification(title, options);
    notification.onclick = () => {
      window.focus();
      onClick();
    };
    shown.set(tag, notification);
  },

  async closeAll(): Promise<void> {
    for (const notification of shown.values()) notification.close();
    shown.clear();
    for (const notification of (await (await worker)?.getNotifications()) ?? []) notification.close();
  },
};

async function startWorker(): Promise<ServiceWorkerRegistration | undefined> {
  const policy =
    typeof trustedTypes === "undefined"
      ? undefined
      : trustedTypes.createPolicy("desk-worker", { createScriptURL: () => WORKER });
  await navigator.serviceWorker.register(policy?.createScriptURL(WORKER) ?? WORKER, { scope: location.pathname });
  return navigator.serviceWorker.ready;
}
