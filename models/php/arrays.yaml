version: 1
language: php
library: Arrays
propagators:
  - symbol:
      - "array_{filter,unique,reverse,slice,splice,diff,diff_key,diff_assoc,intersect_key,change_key_case,pad,chunk}"
      - "{array_values,array_shift,array_pop,current,reset,end,next,prev,iterator_to_array,get_object_vars,ArrayObject}"
    from: 0
    as: same
  - { symbol: "array_{merge,merge_recursive,replace,replace_recursive}", from: arguments, as: same }
  - { symbol: [array_column, array_flip, array_key_first, array_key_last], from: 0 }
  - { symbol: array_fill_keys, from: 1 }
  - { symbol: array_fill, from: 2, as: same }
  - { symbol: array_reduce, from: callback }
  - { symbol: [array_filter, array_reduce, usort, uasort], from: 0, to: callback, as: same }
  # What is left is in both, and one of them is nearly always the list of what is allowed.
  - { symbol: array_intersect, from: 1, as: same, when: { 1: '^\$_' } }
sanitisers:
  - { symbol: [range, array_rand, array_search, array_count_values], classes: all }
guards:
  - { symbol: [in_array, array_key_exists, key_exists], test: contains, subject: 1, other: 0 }
  - { symbol: array_search, test: index, subject: 1, other: 0 }
  - { symbol: [sort, rsort, asort, arsort, ksort, krsort, uksort, natsort, natcasesort, shuffle], test: nothing }
examples:
  - class: sql
    flawed: |
      <?php
      $given = array_merge(['sort' => 'name'], $_GET);
      mysql_query("select * from t order by {$given['sort']}");
    safe: |
      <?php
      $given = array_merge(['sort' => 'name'], $_GET);
      if (in_array($given['sort'], ['name', 'age'])) mysql_query("select * from t order by {$given['sort']}");
  - class: sql
    flawed: |
      <?php mysql_query('select * from t where id in (' . implode(',', array_map('trim', $_POST['ids'])) . ')');
    safe: |
      <?php mysql_query('select * from t where id in (' . implode(',', array_map('intval', $_POST['ids'])) . ')');
