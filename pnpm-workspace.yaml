packages:
  - packages/*
confirmModulesPurge: false
# Optional peers are installed only where a package lists them for its tests.
autoInstallPeers: false
