# Making a root that holds only Debian's base system, and running commands in it. Both need the superuser.

# make_root 12|13 FOLDER [DEBOOTSTRAP OPTIONS...]
make_root() {
  local -A suites=([12]=bookworm [13]=trixie)
  [[ -n ${suites[$1]:-} ]] || { echo "The release must be 12 or 13, not \"$1\"." >&2; exit 2; }
  ((EUID == 0)) || { echo "Making a root needs the superuser. Try it with sudo." >&2; exit 1; }
  local mirror
  # shellcheck disable=SC2016 # apt expands it
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sort -u | sed -n 1p)
  rm -rf --one-file-system "$2"
  echo "Installing the base system of Debian $1." >&2
  debootstrap --variant=minbase "${@:3}" "${suites[$1]}" "$2" ${mirror:+"$mirror"} >"$2.log" || { tail "$2.log" >&2; exit 1; }
  rm "$2.log"
  cp -L /etc/hosts /etc/resolv.conf "$2/etc/"
}

# in_root FOLDER SCRIPT. The mounts and processes live in namespaces of their own, so that none outlasts the script.
in_root() {
  # shellcheck disable=SC2016 # the inner shell expands them
  unshare --mount --pid --fork --kill-child --mount-proc="$1/proc" bash -euc '
    mount --rbind /dev "$1/dev"
    exec chroot "$1" env -i HOME=/root PATH=/usr/sbin:/usr/bin:/sbin:/bin LANG=C.UTF-8 VEDETTE_WERROR=1 bash -euc "$2"' \
    bash "$1" "$2"
}
