//! The reader's files import one another in no circle, and its stages only in the order of `lib.rs`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

type Module = Vec<String>;

/// Each module's source, by its path in the crate.
fn sources(folder: &Path, parent: &[String], found: &mut BTreeMap<Module, String>) {
    for path in fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let module = if name == "mod" {
            parent.to_vec()
        } else {
            [parent, &[name]].concat()
        };
        if path.is_dir() {
            sources(&path, &module, found);
        } else {
            let text = fs::read_to_string(path).unwrap();
            let code = text
                .split("#[cfg(test)]")
                .next()
                .unwrap()
                .lines()
                .filter(|line| !line.trim().starts_with("//"));
            found.insert(module, Vec::from_iter(code).join(" "));
        }
    }
}

/// The modules that one names after `crate::`, `super::` or `use`, with those of a list in braces.
fn imports(module: &Module, all: &BTreeMap<Module, String>) -> BTreeSet<Module> {
    let mut found = BTreeSet::new();
    for (root, base) in [
        ("crate::", &[][..]),
        ("super::", &module[..module.len() - 1]),
        ("use ", &module[..]),
    ] {
        for rest in all[module].split(root).skip(1) {
            let end = rest
                .find(|c: char| !c.is_alphanumeric() && !"_:".contains(c))
                .unwrap_or(rest.len());
            let listed = rest[end..]
                .strip_prefix('{')
                .and_then(|list| list.split_once('}'))
                .map_or("", |list| list.0);
            for item in listed.split(',') {
                let mut path = [
                    base,
                    &Vec::from_iter(
                        format!("{}{}", &rest[..end], item.trim())
                            .split("::")
                            .map(String::from),
                    ),
                ]
                .concat();
                while !path.is_empty() && !all.contains_key(&path) {
                    path.pop();
                }
                found.extend(Some(path).filter(|path| !path.is_empty() && path != module));
            }
        }
    }
    found
}

#[test]
fn imports_point_one_way() {
    let mut all = BTreeMap::new();
    sources(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("src"),
        &[],
        &mut all,
    );
    let lib = all.remove(&vec!["lib".to_owned()]).unwrap();
    let stage = |module: &Module| lib.find(&format!("mod {};", module[0])).unwrap();
    let mut graph = BTreeMap::from_iter(all.keys().map(|module| (module, imports(module, &all))));
    assert!(graph.values().map(BTreeSet::len).sum::<usize>() > all.len());
    for (module, used) in &graph {
        let later = Vec::from_iter(used.iter().filter(|other| stage(other) > stage(module)));
        assert!(later.is_empty(), "{module:?} imports {later:?}");
    }
    while let Some(leaf) = graph
        .iter()
        .find(|(_, used)| used.iter().all(|other| !graph.contains_key(other)))
        .map(|leaf| *leaf.0)
    {
        graph.remove(leaf);
    }
    assert!(graph.is_empty(), "a circle is among {:?}", graph.keys());
}
