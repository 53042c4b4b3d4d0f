// Packages that are not installed, or have no types, where tsc runs.
declare module "whatwg-url";
declare module "whatwg-url/*";
declare module "@eslint/js";
declare module "globals";
