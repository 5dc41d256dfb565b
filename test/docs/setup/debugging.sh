# shellcheck shell=bash
use_free_port 1234
