packages:
  - packages/*
  - sites/*
  - tests

onlyBuiltDependencies:
  - esbuild
