// Exists only so that Android can show a notification. It handles no request and keeps no file.
self.addEventListener("notificationclick", (event) => {
  const { notification } = event;
  const focusTable = (tabs) => {
    const tab = tabs.find(({ url }) => url === notification.data) ?? tabs[0];
    return tab ? tab.focus() : self.clients.openWindow(notification.data);
  };
  notification.close();
  event.waitUntil(self.clients.matchAll({ includeUncontrolled: true }).then(focusTable));
});
