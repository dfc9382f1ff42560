import { defineConfig } from "vite";
import { licences } from "./build/licences.ts";
import { offline } from "./build/offline.ts";

export default defineConfig({
  // Relative addresses let the built files work from any folder of a site.
  base: "./",
  plugins: [licences(), offline()],
  // A module worker can load the heavy readers when it needs them.
  worker: { format: "es" },
  build: {
    modulePreload: { polyfill: false },
    // The package has its WebAssembly inside its scripts.
    chunkSizeWarningLimit: 4000,
  },
});
