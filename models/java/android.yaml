version: 1
language: java
library: Android

types:
  android.database.sqlite.SQLiteDatabase:
    - androidx.sqlite.db.SupportSQLiteDatabase
    - net.sqlcipher.database.SQLiteDatabase
    - "*.{getWritableDatabase,getReadableDatabase}()"
  android.content.Intent: ["*.getIntent()"]
  android.net.Uri: [android.content.Intent.getData(), android.net.Uri.parse()]
  android.os.Bundle: ["android.content.Intent.{getExtras,getBundleExtra}()"]

sources:
  # Another application can send an intent only to an exported component, which the manifest decides.
  - symbol:
      - "android.content.Intent.{getStringExtra,getStringArrayExtra,getStringArrayListExtra,getByteArrayExtra}"
      - "android.content.Intent.{getParcelableExtra,getExtras,getBundleExtra,getData,getDataString}"
      - "android.database.Cursor.{getString,getBlob}"
    trust: stored

entryPoints:
  - extends: android.content.ContentProvider
    named: "^(query|insert|update|delete|call|openFile|openAssetFile)$"
    inputs: all
  - { annotated: android.webkit.JavascriptInterface, inputs: all }

sinks:
  - symbol:
      - "android.database.sqlite.SQLiteDatabase.{execSQL,rawQuery,compileStatement}"
      - "*.{execSQL,rawQuery}"
      - "android.database.sqlite.SQLiteQueryBuilder.{setTables,appendWhere}"
      - androidx.sqlite.db.SimpleSQLiteQuery
    class: sql
  - symbol: android.database.sqlite.SQLiteDatabase.query
    class: sql
    at: [0, 1, 2, 4, 5, 6, 7]
    unless: { 0: "^(true|false)$" }
  - { symbol: android.database.sqlite.SQLiteDatabase.delete, class: sql, at: [0, 1] }
  - { symbol: "android.database.sqlite.SQLiteDatabase.{update,updateWithOnConflict}", class: sql, at: [0, 2] }
  - symbol: android.database.sqlite.SQLiteQueryBuilder.query
    class: sql
    at: [2, 4, 5, 6]
    unless: { receiver: 'setStrict\(true' }
  - { symbol: "android.database.DatabaseUtils.{longForQuery,stringForQuery}", class: sql, at: 1 }
  - { symbol: "android.webkit.WebView.{loadData,evaluateJavascript}", class: xss }
  - { symbol: android.webkit.WebView.loadDataWithBaseURL, class: xss, at: 1 }
  - { symbol: android.os.ParcelFileDescriptor.open, class: path }

propagators:
  - symbol: "android.net.Uri.{getPath,getLastPathSegment,getPathSegments,getQueryParameter,getQuery,getFragment}"
    from: receiver
    as: decoded
  - { symbol: android.net.Uri.parse, from: 0 }
  - { symbol: "android.os.Bundle.{get,getString,getStringArray,getByteArray}", from: receiver }

sanitisers:
  - { symbol: android.database.DatabaseUtils.sqlEscapeString, classes: [sql] }
  - { symbol: "android.text.{TextUtils.htmlEncode,Html.escapeHtml}", classes: [xss], html: true }
  - { symbol: android.content.ContentUris.parseId, classes: all }

guards:
  - { symbol: android.text.TextUtils.isEmpty, test: nothing, subject: 0 }
  - { symbol: android.text.TextUtils.isDigitsOnly, test: plain, subject: 0 }

examples:
  - class: sql
    flawed: |
      import android.content.ContentProvider;
      import android.database.sqlite.SQLiteDatabase;
      import android.net.Uri;
      public class A extends ContentProvider {
        SQLiteDatabase db;
        public int delete(Uri uri, String where, String[] values) {
          return db.delete("notes", "id = " + uri.getLastPathSegment(), null);
        }
      }
    safe: |
      import android.content.ContentProvider;
      import android.database.sqlite.SQLiteDatabase;
      import android.net.Uri;
      public class A extends ContentProvider {
        SQLiteDatabase db;
        public int delete(Uri uri, String where, String[] values) {
          return db.delete("notes", "id = ?", new String[] {uri.getLastPathSegment()});
        }
      }
  - class: xss
    review: true
    flawed: |
      import android.content.Intent;
      import android.text.TextUtils;
      import android.webkit.WebView;
      class A {
        void run(Intent intent, WebView view) throws Exception {
          view.loadData(intent.getStringExtra("note"), "text/html", null);
        }
      }
    safe: |
      import android.content.Intent;
      import android.text.TextUtils;
      import android.webkit.WebView;
      class A {
        void run(Intent intent, WebView view) throws Exception {
          view.loadData(TextUtils.htmlEncode(intent.getStringExtra("note")), "text/html", null);
        }
      }
  - class: path
    flawed: |
      import android.os.ParcelFileDescriptor;
      import android.webkit.JavascriptInterface;
      import java.io.File;
      public class A {
        @JavascriptInterface public void show(String name) { ParcelFileDescriptor.open(new File("/d", name), 1); }
      }
    safe: |
      import android.os.ParcelFileDescriptor;
      import android.webkit.JavascriptInterface;
      import java.io.File;
      public class A {
        @JavascriptInterface public void show(int id) { ParcelFileDescriptor.open(new File("/d", "n" + id), 1); }
      }
