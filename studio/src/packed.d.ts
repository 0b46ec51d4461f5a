// vite.config.ts makes these modules.
declare module "packed:*" {
  const gzippedBase64: string;
  export default gzippedBase64;
}
