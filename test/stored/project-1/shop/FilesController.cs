public class FilesController : Controller
{
    [HttpGet]
    public string Read(string name) => System.IO.File.ReadAllText("/srv/" + name);
}
