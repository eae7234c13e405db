#!/bin/sh
# Runs the harness with a real model that is far too weak for it. Needs python3, and llama.cpp's llama-server on PATH.
set -eu
cd "$(dirname "$0")"

if ! command -v llama-server >/dev/null; then
  echo "llama-server is not on PATH. Install llama.cpp, for example from conda-forge or Homebrew." >&2
  exit 2
fi

root=../../../..
cache=$root/node_modules/.cache/weak-model
if [ ! -f $cache/model.gguf ]; then
  python3 -m venv $cache/python
  $cache/python/bin/pip install --quiet gguf huggingface_hub ml_dtypes safetensors
  $cache/python/bin/python convert.py $cache/partial.gguf
  mv $cache/partial.gguf $cache/model.gguf
fi

exec nice sh ../offline.sh $root/node_modules/.bin/tsx weak-run.ts $cache/model.gguf
