version: 1
language: template
library: Blade's own variables
guards:
  # It stands for a directive such as @can or @auth.
  - { symbol: blade.test, test: nothing }
examples:
  - class: xss
    file: views/part.blade.php
    files:
      routes.php: <?php view('part', ['name' => request('name')]);
    flawed: "@auth <b>{!! $name !!}</b> @endauth"
    safe: "@auth <b>{{ $name }}</b> @endauth"
