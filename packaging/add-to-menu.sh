#!/bin/sh
# Puts this copy of Tablekeep in the desktop's menu. Run it again after moving the folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
mkdir -p "$data/applications" "$data/icons/hicolor/scalable/apps"
cp "$here/tablekeep.svg" "$data/icons/hicolor/scalable/apps/"
# A desktop entry unescapes its command twice.
quoted=$(printf '%s' "$here/tablekeep" | sed 's/\\/\\\\\\\\/g; s/["`$]/\\\\&/g; s/%/%%/g')
{
    grep -v '^Exec=' "$here/tablekeep.desktop"
    printf 'Exec="%s" %%F\n' "$quoted"
} >"$data/applications/tablekeep.desktop"
echo "Tablekeep is in the menu. To take it out, delete $data/applications/tablekeep.desktop"
