export const notificationsUrl = '/notifications';
