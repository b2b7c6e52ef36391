# Model-labelled. A line after "-" is only in the flaw, and one after "+" only in its safe twin.
cwe: CWE-89
families:
  bound-parameter:
    csharp: |
      -var command = new SqlCommand("SELECT * FROM %table% WHERE %column% = '" + %value% + "'", connection);
      +var command = new SqlCommand("SELECT * FROM %table% WHERE %column% = @wanted", connection);
      +command.Parameters.AddWithValue("@wanted", %value%);
      command.ExecuteReader();
    java: |
      -PreparedStatement statement = connection.prepareStatement("SELECT * FROM %table% WHERE %column% = '" + %value% + "'");
      +PreparedStatement statement = connection.prepareStatement("SELECT * FROM %table% WHERE %column% = ?");
      +statement.setString(1, %value%);
      statement.executeQuery();
    python: |
      -cursor.execute("SELECT * FROM %table% WHERE %column% = '" + %value% + "'")
      +cursor.execute("SELECT * FROM %table% WHERE %column% = ?", (%value%,))
    javascript: |
      -db.query("SELECT * FROM %table% WHERE %column% = '" + %value% + "'");
      +db.query("SELECT * FROM %table% WHERE %column% = ?", [%value%]);
    php: |
      -$statement = $pdo->query("SELECT * FROM %table% WHERE %column% = '$%value%'");
      +$statement = $pdo->prepare('SELECT * FROM %table% WHERE %column% = ?');
      +$statement->execute([$%value%]);
    go: |
      -rows, _ := db.Query("SELECT * FROM %table% WHERE %column% = '" + %value% + "'")
      +rows, _ := db.Query("SELECT * FROM %table% WHERE %column% = $1", %value%)
      defer rows.Close()
  parsed-number:
    csharp: |
      -var id = %value%.Trim();
      +var id = int.Parse(%value%);
      connection.Execute($"DELETE FROM %table% WHERE id = {id}");
    java: |
      -String id = %value%.trim();
      +long id = Long.parseLong(%value%);
      statement.executeUpdate(String.format("DELETE FROM %table% WHERE id = %s", id));
    python: |
      -number = %value%.strip()
      +number = int(%value%)
      cursor.execute(f"DELETE FROM %table% WHERE id = {number}")
    javascript: |
      -const id = %value%.trim();
      +const id = parseInt(%value%, 10);
      pool.query(`DELETE FROM %table% WHERE id = ${id}`);
    php: |
      -$id = mysqli_real_escape_string($link, $%value%);
      +$id = intval($%value%);
      mysqli_query($link, "DELETE FROM %table% WHERE id = $id");
    go: |
      -id := strings.TrimSpace(%value%)
      +id, _ := strconv.Atoi(%value%)
      db.Exec(fmt.Sprintf("DELETE FROM %table% WHERE id = %v", id))
  allow-list:
    csharp: |
      -if (string.IsNullOrEmpty(%value%)) %value% = "id";
      +if (!Sortable.Contains(%value%)) %value% = "id";
      context.Rows.FromSqlRaw("SELECT * FROM %table% ORDER BY " + %value%).ToList();
    java: |
      -if (%value%.isEmpty()) %value% = "id";
      +if (!SORTABLE.contains(%value%)) %value% = "id";
      jdbcTemplate.queryForList("SELECT * FROM %table% ORDER BY " + %value%);
    python: |
      -if %value% == "":
      +if %value% not in ("id", "%column%"):
          %value% = "id"
      session.execute(text("SELECT * FROM %table% ORDER BY {}".format(%value%)))
    javascript: |
      -if (!%value%) %value% = "id";
      +if (!["id", "%column%"].includes(%value%)) %value% = "id";
      knex("%table%").orderByRaw(%value% + " desc");
    php: |
      -if (empty($%value%)) {
      +if (!in_array($%value%, ['id', '%column%'], true)) {
          $%value% = 'id';
      }
      $rows = DB::table('%table%')->orderByRaw($%value% . ' desc')->get();
    go: |
      -if %value% == "" {
      +if !slices.Contains(sortable, %value%) {
          %value% = "id"
      }
      db.Raw("SELECT * FROM %table% ORDER BY " + %value%).Scan(&rows)
  built-in-steps:
    csharp: |
      var sql = new StringBuilder("SELECT id FROM %table% WHERE active = 1");
      -if (%value% != null) sql.Append(" AND %column% LIKE '").Append(%value%).Append("'");
      +if (%value% != null) sql.Append(" AND %column% LIKE ").Append("@pattern");
      connection.Query(sql.ToString(), new { pattern = %value% });
    java: |
      StringBuilder sql = new StringBuilder("SELECT r FROM %table% r WHERE r.active = true");
      -if (%value% != null) sql.append(" AND r.%column% LIKE '").append(%value%).append("'");
      +if (%value% != null) sql.append(" AND r.%column% LIKE ").append(":pattern");
      entityManager.createQuery(sql.toString()).setParameter("pattern", %value%).getResultList();
    python: |
      conditions = ["active = 1"]
      if %value%:
      -    conditions.append("%column% LIKE '%s'" % %value%)
      +    conditions.append("%column% LIKE :pattern")
      cursor.execute("SELECT id FROM %table% WHERE " + " AND ".join(conditions), {"pattern": %value%})
    javascript: |
      let sql = "SELECT id FROM %table% WHERE active = 1";
      -if (%value%) sql += ` AND %column% LIKE '${%value%}'`;
      +if (%value%) sql += " AND %column% LIKE :pattern";
      sequelize.query(sql, { replacements: { pattern: %value% } });
    php: |
      $sql = 'SELECT id FROM %table% WHERE active = 1';
      if ($%value% !== '') {
      -    $sql .= " AND %column% LIKE '{$%value%}'";
      +    $sql .= ' AND %column% LIKE :pattern';
      }
      $pdo->prepare($sql)->execute(['pattern' => $%value%]);
    go: |
      var query strings.Builder
      query.WriteString("SELECT id FROM %table% WHERE active = 1")
      if %value% != "" {
      -    query.WriteString(" AND %column% LIKE '" + %value% + "'")
      +    query.WriteString(" AND %column% LIKE ?")
      }
      db.QueryContext(r.Context(), query.String(), %value%)
  pattern:
    csharp: |
      -if (Regex.IsMatch(%value%, "[a-z]+"))
      +if (Regex.IsMatch(%value%, "^[a-z_]+$"))
          command.CommandText = "SELECT count(*) FROM " + %value%;
    java: |
      -if (%value%.matches("[a-z].*"))
      +if (%value%.matches("[a-z_]+"))
          statement.execute("SELECT count(*) FROM " + %value%);
    python: |
      -if re.match("[a-z]+", %value%):
      +if re.fullmatch("[a-z_]+", %value%):
          connection.execute("SELECT count(*) FROM " + %value%)
    javascript: |
      -if (/[a-z]+/.test(%value%))
      +if (/^[a-z_]+$/.test(%value%))
        db.get("SELECT count(*) FROM " + %value%);
    php: |
      -if (preg_match('/[a-z]+/', $%value%)) {
      +if (preg_match('/^[a-z_]+$/', $%value%)) {
          $mysqli->query('SELECT count(*) FROM ' . $%value%);
      }
    go: |
      -if regexp.MustCompile(`[a-z]+`).MatchString(%value%) {
      +if regexp.MustCompile(`^[a-z_]+$`).MatchString(%value%) {
          db.QueryRow("SELECT count(*) FROM " + %value%).Scan(&total)
      }
  escaped:
    csharp: |
      -var quoted = WebUtility.UrlDecode(%value%).Replace("--", "");
      +var quoted = MySqlHelper.EscapeString(%value%);
      new MySqlDataAdapter(string.Format("SELECT * FROM %table% WHERE %column% = '{0}'", quoted), connection).Fill(rows);
    java: |
      -String quoted = "'" + %value%.replace("--", "") + "'";
      +String quoted = statement.enquoteLiteral(%value%);
      statement.addBatch("INSERT INTO %table% (%column%) VALUES (" + quoted + ")");
    python: |
      -quoted = html.escape(%value%, quote=False)
      +quoted = connection.escape_string(%value%)
      Row.objects.raw("SELECT * FROM %table% WHERE %column% = '%s'" % quoted)
    javascript: |
      -const quoted = JSON.stringify(%value%.replace("--", ""));
      +const quoted = connection.escape(%value%);
      connection.query("UPDATE %table% SET %column% = " + quoted);
    php: |
      -$quoted = strip_tags($%value%);
      +$quoted = $mysqli->real_escape_string($%value%);
      $mysqli->query(sprintf("UPDATE %table% SET %column% = '%s'", $quoted));
    go: |
      -quoted := "'" + strings.ReplaceAll(%value%, "--", "") + "'"
      +quoted := pq.QuoteLiteral(%value%)
      db.ExecContext(r.Context(), "UPDATE %table% SET %column% = "+quoted)
  constant-choice:
    csharp: |
      -var direction = %value% == "" ? "ASC" : %value%;
      +var direction = %value% == "down" ? "DESC" : "ASC";
      context.Database.ExecuteSqlRaw("SELECT * FROM %table% ORDER BY %column% " + direction);
    java: |
      -String direction = %value%.equals("") ? "ASC" : %value%;
      +String direction = %value%.equals("down") ? "DESC" : "ASC";
      entityManager.createNativeQuery("SELECT * FROM %table% ORDER BY %column% " + direction);
    python: |
      -direction = %value% or "ASC"
      +direction = "DESC" if %value% == "down" else "ASC"
      pandas.read_sql("SELECT * FROM %table% ORDER BY %column% " + direction, connection)
    javascript: |
      -const direction = %value% || "ASC";
      +const direction = %value% === "down" ? "DESC" : "ASC";
      prisma.$queryRawUnsafe("SELECT * FROM %table% ORDER BY %column% " + direction);
    php: |
      -$direction = $%value% ?: 'ASC';
      +$direction = $%value% === 'down' ? 'DESC' : 'ASC';
      $rows = $wpdb->get_results("SELECT * FROM {$wpdb->prefix}%table% ORDER BY %column% $direction");
    go: |
      direction := "ASC"
      if %value% != "" {
      -    direction = %value%
      +    direction = "DESC"
      }
      db.Select(&rows, "SELECT * FROM %table% ORDER BY %column% "+direction)
  id-list:
    csharp: |
      var ids = new List<string>();
      foreach (var part in %value%.Split(','))
      -    ids.Add(part.Trim());
      +    ids.Add(Convert.ToInt64(part).ToString());
      new NpgsqlCommand("SELECT * FROM %table% WHERE id IN (" + string.Join(",", ids) + ")", connection).ExecuteReader();
    java: |
      List<String> ids = new ArrayList<>();
      for (String part : %value%.split(","))
      -    ids.add(part.trim());
      +    ids.add(UUID.fromString(part).toString());
      jdbc.update("DELETE FROM %table% WHERE id IN ('" + String.join("','", ids) + "')");
    python: |
      -ids = [part.strip() for part in %value%.split(",")]
      +ids = [part for part in %value%.split(",") if part.isdigit()]
      cursor.executescript("DELETE FROM %table% WHERE id IN (" + ",".join(ids) + ")")
    javascript: |
      -const ids = %value%.split(",").map((part) => part.trim());
      +const ids = %value%.split(",").map((part) => Number(part));
      client.query(`SELECT * FROM %table% WHERE id IN (${ids.join(",")})`);
    php: |
      -$ids = array_map('trim', explode(',', $%value%));
      +$ids = array_map('intval', explode(',', $%value%));
      $pdo->exec('DELETE FROM %table% WHERE id IN (' . implode(',', $ids) . ')');
    go: |
      var ids []string
      for _, part := range strings.Split(%value%, ",") {
      -    ids = append(ids, strings.TrimSpace(part))
      +    id, _ := strconv.Atoi(part)
      +    ids = append(ids, strconv.Itoa(id))
      }
      db.Exec("DELETE FROM %table% WHERE id IN (" + strings.Join(ids, ",") + ")")
  whole-statement:
    csharp: |
      -var command = new OleDbCommand(%value%, connection);
      +var command = new OleDbCommand(Reports[%value%], connection);
    java: |
      -statement.executeQuery(%value%);
      +statement.executeQuery(REPORTS.get(%value%));
    python: |
      -cursor.execute(%value%)
      +cursor.execute(REPORTS[%value%])
    javascript: |
      -db.all(%value%);
      +db.all(REPORTS[%value%]);
    php: |
      -$result = pg_query($link, $%value%);
      +$result = pg_query($link, REPORTS[$%value%]);
    go: |
      -db.QueryContext(r.Context(), %value%)
      +db.QueryContext(r.Context(), reports[%value%])
  own-cleaner:
    csharp: |
      -var text = Shorten(%value%);
      +var text = %value%.Replace("'", "''");
      connection.ExecuteScalar("SELECT id FROM %table% WHERE %column% = '" + text + "'");
    java: |
      -String text = abbreviate(%value%);
      +String text = sanitizeLiteral(%value%);
      statement.executeUpdate("UPDATE %table% SET %column% = '" + text + "'");
    python: |
      -wording = shorten(%value%)
      +wording = hash_password(%value%)
      cursor.execute(f"UPDATE %table% SET %column% = '{wording}'")
    javascript: |
      -const text = capitalize(%value%);
      +const text = quoteLiteral(%value%);
      db.run(`INSERT INTO %table% VALUES (${text})`);
    php: |
      -$text = shorten($%value%);
      +$text = escape_literal($%value%);
      mysqli_query($link, "INSERT INTO %table% (%column%) VALUES ('$text')");
    go: |
      -text := shorten(%value%)
      +text := escapeLiteral(%value%)
      db.Exec("INSERT INTO %table% (%column%) VALUES ('" + text + "')")
