//! The ordered stream, over numbers in place of boards.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Barrier};
use std::time::Duration;
use std::{panic, thread};
use validoku_io::stream::{BatchProducer, Flush, Lap, Stopped, Workers};

struct Numbers(std::ops::Range<usize>);

impl BatchProducer for Numbers {
    type Batch = usize;

    fn refill(&mut self, batch: &mut usize, _: Option<Lap>) -> bool {
        self.0.next().map(|number| *batch = number).is_some()
    }
}

fn workers(threads: usize) -> Workers {
    Workers::new(threads.try_into().ok(), Duration::MAX)
}

#[test]
fn output_keeps_its_order_through_flushes() {
    for threads in [1, 2, 9] {
        let mut delivered = Vec::new();
        let outcome = workers(threads).run(
            &mut Numbers(0..500),
            |&number, output: &mut Vec<usize>, flush| {
                output.push(2 * number);
                match number % 7 {
                    0 => thread::yield_now(),
                    3 => flush(output)?,
                    _ => {}
                }
                output.push(2 * number + 1);
                Ok(())
            },
            |_, output| {
                delivered.append(output);
                Ok(())
            },
        );
        assert_eq!((outcome, delivered), (Ok(()), Vec::from_iter(0..1000)));
    }
}

#[test]
fn one_thread_is_the_callers() {
    let caller = thread::current().id();
    let on_caller = || {
        (thread::current().id() == caller)
            .then_some(())
            .ok_or(Stopped)
    };
    let outcome = workers(1).run(
        &mut Numbers(0..50),
        |_, (), _| on_caller(),
        |_, ()| on_caller(),
    );
    assert_eq!(outcome, Ok(()));
}

#[test]
fn as_many_batches_as_threads_are_worked_on_at_once() {
    let (all_busy, delivered) = (Barrier::new(5), &mut 0);
    let work = |_: &usize, (): &mut (), _: Flush<()>| {
        all_busy.wait();
        Ok(())
    };
    let count = |_: &usize, (): &mut ()| {
        *delivered += 1;
        Ok(())
    };
    workers(5).run(&mut Numbers(0..5), work, count).unwrap();
    assert_eq!(*delivered, 5);
}

#[test]
fn a_slow_batch_holds_back_the_reading() {
    let (done, mut producer) = (AtomicUsize::new(0), Numbers(0..10_000));
    let outcome = workers(2).run(
        &mut producer,
        |&number, (), _| {
            // The first batch lasts until the other thread has used every spare job.
            while number == 0 && done.load(SeqCst) < 7 {
                thread::yield_now();
            }
            done.fetch_add(1, SeqCst);
            Ok(())
        },
        |_, ()| Err(Stopped),
    );
    assert_eq!((outcome, producer.0.start), (Err(Stopped), 8));
}

#[test]
fn nothing_is_delivered_after_an_interrupt() {
    let (flag, mut delivered) = (Arc::new(AtomicBool::new(false)), Vec::new());
    let outcome = workers(3).with_interrupt(flag.clone()).run(
        &mut Numbers(0..usize::MAX),
        |&number, (), _| {
            flag.fetch_or(number == 100, SeqCst);
            Ok(())
        },
        |&number, ()| {
            delivered.push(number);
            Ok(())
        },
    );
    assert_eq!(outcome, Err(Stopped));
    assert!((80..=100).contains(&delivered.len()), "{delivered:?}");
}

#[test]
fn a_panic_on_one_thread_ends_them_all() {
    let outcome = panic::catch_unwind(|| {
        let work = |&number: &usize, (): &mut (), _: Flush<()>| {
            assert_ne!(number, 20);
            Ok(())
        };
        workers(4).run(&mut Numbers(0..usize::MAX), work, |_, ()| Ok(()))
    });
    assert!(outcome.is_err());
}
