// These are made by tools/client-plugins.mjs.

declare module "icon:*" {
  const outline: string;
  export default outline;
}

declare module "locale:*" {
  const fluent: string;
  export default fluent;
}
