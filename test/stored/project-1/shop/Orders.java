class Orders extends HttpServlet {
  Orders(HttpServletRequest request) throws Exception {
    Runtime.getRuntime().exec("ls " + request.getParameter("folder"));
  }

  void doGet(HttpServletRequest request, HttpServletResponse response) throws Exception {
    String name = Encode.forHtml(request.getParameter("name"));
    connection
        .createStatement()
        .executeQuery("SELECT * FROM orders WHERE name = '" + name + "'");
  }
}
