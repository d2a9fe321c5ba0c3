format: 1
started: 2026-12-25 07:32
title: The causeway
